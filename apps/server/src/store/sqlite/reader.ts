// What is done to a database without writing it, and so is safe beside the server that has it.
import { z } from 'zod';
import { codeOf, isDamage, messageOf } from '../operator-error.ts';
import { type Database, openDatabase } from './database.ts';
import { copyDatabase } from './sqlite-copy.ts';
import { readFormat } from './sqlite-schema.ts';
import type { Stored, StoreReader } from './store.ts';

const storedRow = z.object({ version: z.int(), setup: z.string(), play: z.string() });
const codeRow = z.object({ code: z.string() });
const faultRow = z.object({ fault: z.string() });

export function loadRoom(database: Database, code: string): Stored | null {
  const sql = 'SELECT version, setup, play FROM rooms JOIN setups USING (code) WHERE code = ?';
  return database.all(sql, [code], storedRow)[0] ?? null;
}

export function openSqliteReader(file: string): StoreReader {
  const database = openDatabase(file, 'read');
  const isEmpty = readFormat(database) === 0;
  return {
    codes: async () =>
      isEmpty ? [] : database.all('SELECT code FROM rooms', [], codeRow).map(({ code }) => code),
    load: async (code) => loadRoom(database, code),
    close: async () => database.close(),
  };
}

function reading<Result>(file: string, read: (database: Database) => Result): Result {
  const database = openDatabase(file, 'read');
  try {
    return read(database);
  } finally {
    database.close();
  }
}

export function copyFile(file: string, target: string): void {
  reading(file, (database) => copyDatabase(database, target));
}

/** Reads every page from the disk, and gives the first fault, or null if there is none. */
export function findDamage(file: string): string | null {
  const sql = 'SELECT quick_check AS fault FROM pragma_quick_check(1)';
  try {
    const { fault = 'ok' } = reading(file, (database) => database.all(sql, [], faultRow)[0]) ?? {};
    return fault === 'ok' ? null : fault.replace(/\*{3}.*\n/, '').replaceAll('\n', ' ');
  } catch (error) {
    if (isDamage(error) || codeOf(error).startsWith('SQLITE_IOERR_READ')) return messageOf(error);
    throw error;
  }
}

/** Null for a database that is not one of ours. Throws on one from a newer release. */
export function countRooms(file: string): number | null {
  const ours = "SELECT name AS code FROM sqlite_schema WHERE name IN ('rooms', 'setups', 'lines')";
  return reading(file, (database) => {
    if (database.all(ours, [], codeRow).length < 3 || readFormat(database) === 0) return null;
    return database.all('SELECT code FROM rooms', [], codeRow).length;
  });
}

export function formatOf(file: string): number {
  return reading(file, readFormat);
}

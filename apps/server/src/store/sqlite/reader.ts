// What is done to a database without writing it, and so is safe beside the server that has it.
import * as z from 'zod';
import { codeOf, isDamage, messageOf } from '../../operator-error.ts';
import { ensurePrivateFile } from '../files.ts';
import { type Database, openDatabase } from './database.ts';

const formatRows = z.tuple([z.object({ format: z.int() })]);
const nameRows = z.array(z.object({ name: z.string() }));
const faultRows = z.array(z.object({ fault: z.string() }));

export function reading<Result>(file: string, read: (database: Database) => Result): Result {
  const database = openDatabase(file, 'read');
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** 0 for a file that no release has written. */
export function formatIn(database: Database): number {
  const rows = database.all('SELECT user_version AS format FROM pragma_user_version', []);
  return formatRows.parse(rows)[0].format;
}

export function formatOf(file: string): number {
  return reading(file, formatIn);
}

/** Writes one moment's state, with what is still in the write-ahead log, to a new private file. */
export function vacuumInto(database: Database, target: string): void {
  ensurePrivateFile(target);
  database.run('VACUUM INTO ?', [target]);
}

export function tableNamesIn(database: Database): string[] {
  const rows = database.all("SELECT name FROM sqlite_schema WHERE type = 'table'", []);
  return nameRows.parse(rows).map(({ name }) => name);
}

/** Whether it holds anything that someone made, in any format. One that is past reading may. */
export function isUsed(file: string): boolean {
  try {
    return reading(file, (database) =>
      tableNamesIn(database)
        .filter((name) => ['rooms', 'persons', 'notes'].includes(name))
        .some((name) => database.all(`SELECT 1 AS one FROM ${name} LIMIT 1`, []).length > 0),
    );
  } catch {
    return true;
  }
}

/**
 * Reads every page from the disk, and gives the first fault, or null if there is none.
 * `integrity_check` is slower, and also compares each index with its table.
 */
export function findDamage(file: string, check: 'quick_check' | 'integrity_check'): string | null {
  try {
    const query = `SELECT ${check} AS fault FROM pragma_${check}(1)`;
    const [first] = faultRows.parse(reading(file, (database) => database.all(query, [])));
    const fault = first?.fault ?? 'ok';
    return fault === 'ok' ? null : fault.replace(/\*{3}.*\n/, '').replaceAll('\n', ' ');
  } catch (error) {
    if (isDamage(error) || codeOf(error).startsWith('SQLITE_IOERR_READ')) return messageOf(error);
    throw error;
  }
}

// Writes the data of a SQLite file in format 1 or 2 to a new file in format 3.
import { join } from 'node:path';
import * as z from 'zod';
import { createTables } from '../create-tables.ts';
import { writeValue } from '../meta.ts';
import { FORMAT } from '../schema.ts';
import { openDatabase } from '../sqlite/database.ts';
import { vacuumInto } from '../sqlite/reader.ts';
import { type Conversion, notesIn, parseText, rowsOf } from './old-data.ts';
import { convertPersons } from './persons.ts';
import { convertOtherGames, indexRecords } from './records.ts';
import { convertTables } from './tables.ts';

const PROGRESS_EVERY = 5000;

/** Empty stand-ins for the tables that format 1 lacks. */
const MISSING_FROM_1 = `CREATE TABLE main.notes (folder TEXT, name TEXT, text TEXT);
  CREATE TABLE main.store_time (time INTEGER, wall INTEGER)`;
const COPY_SEEN = `INSERT INTO new.seen SELECT code, key, at FROM old.seen
  WHERE typeof(at) IN ('integer', 'real') AND code IN (SELECT code FROM new.rooms)`;
/** Format 1 noted wall times, so the store's own time starts from the last of them. */
const STORE_TIME = `SELECT time, wall FROM store_time UNION ALL
  SELECT start, start FROM (SELECT min(?1, ifnull(max(used_at), ?1)) AS start FROM old.rooms)`;

interface Counts {
  readonly persons: number;
  readonly tables: number;
  readonly damaged: number;
}

export interface Converted extends Counts {
  /** It is not yet synced to the disk. */
  readonly file: string;
}

interface Options {
  readonly format: number;
  /** A private folder for the new file, and for working files. */
  readonly folder: string;
  readonly now: number;
  readonly onProgress: (things: string, done: number) => void;
}

async function convertShared(conversion: Conversion): Promise<void> {
  const { db, now } = conversion;
  const notes = notesIn(conversion, 'server:all');
  const readingRow = z.object({ time: z.number().catch(now), wall: z.number().catch(now) });
  const values = {
    id: notes.get('id'),
    'push-keys': parseText(notes.get('push-keys') ?? '', z.unknown()),
    time: rowsOf(conversion, STORE_TIME, [now], readingRow)[0],
  };
  for (const [name, value] of Object.entries(values)) if (value) await writeValue(db, name, value);
}

async function convertAll(
  conversion: Conversion,
  { format, onProgress }: Options,
): Promise<Counts> {
  async function count(things: string, steps: AsyncIterable<void>): Promise<number> {
    let done = 0;
    for await (const _ of steps) {
      done += 1;
      if (done % PROGRESS_EVERY === 0) onProgress(things, done);
    }
    return done;
  }

  await convertShared(conversion);
  const persons = await count('persons', convertPersons(conversion));
  indexRecords(conversion);
  const tables = await count('tables', convertTables(conversion));
  if (format > 1) conversion.run(COPY_SEEN, []);
  await count('games in records', convertOtherGames(conversion));
  return { persons, tables, damaged: conversion.damaged };
}

async function createEmpty(file: string): Promise<void> {
  const template = openDatabase(':memory:');
  await createTables(template.db, 'sqlite');
  template.exec(`PRAGMA user_version = ${FORMAT}`);
  vacuumInto(template, file);
  template.close();
}

/** Only reads `old`. */
export async function convertFile(old: string, options: Options): Promise<Converted> {
  const { format, folder, now } = options;
  const file = join(folder, 'converted.db');
  await createEmpty(file);
  // libsql keeps a file open after `close`, but not one that is detached. A table's bare name means
  // that of the first database that has it.
  const database = openDatabase(join(folder, 'indexes.db'));
  database.run('ATTACH ? AS new', [file]);
  database.run('ATTACH ? AS old', [old]);
  try {
    for (const name of ['main', 'new']) {
      database.exec(`PRAGMA ${name}.journal_mode = MEMORY; PRAGMA ${name}.synchronous = OFF`);
    }
    if (format === 1) database.exec(MISSING_FROM_1);
    database.exec('PRAGMA foreign_keys = OFF; PRAGMA new.cache_size = -16000; BEGIN');
    const counts = await convertAll({ ...database, now, damaged: 0 }, options);
    database.exec('COMMIT');
    return { ...counts, file };
  } finally {
    database.rollBack();
    database.exec('DETACH old; DETACH new');
    database.close();
  }
}

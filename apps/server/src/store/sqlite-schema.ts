import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { messageOf, OperatorError } from '../operator-error.ts';
import type { Database } from './database.ts';
import { timeInName } from './files.ts';
import { copyDatabase } from './sqlite-copy.ts';
import { refuseNewerFormat } from './store.ts';

/** Step n takes a database from format n to n + 1. A released step is never edited. */
const MIGRATIONS = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     version INTEGER NOT NULL,
     started INTEGER NOT NULL,
     used_at INTEGER NOT NULL,
     play TEXT NOT NULL
   );
   CREATE TABLE setups (
     code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     setup TEXT NOT NULL
   );
   CREATE TABLE lines (
     id INTEGER PRIMARY KEY,
     code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     list TEXT NOT NULL,
     text TEXT NOT NULL
   );
   CREATE INDEX lines_by_list ON lines (code, list, id);
   CREATE TABLE health (id INTEGER PRIMARY KEY, checks INTEGER NOT NULL);`,
  `CREATE TABLE seen (
     code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     key TEXT NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (code, key)
   ) WITHOUT ROWID;
   ALTER TABLE rooms ADD COLUMN due_at INTEGER;
   CREATE INDEX rooms_by_due ON rooms (due_at) WHERE due_at IS NOT NULL;
   CREATE TABLE store_time (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, wall INTEGER NOT NULL);
   CREATE TABLE folders (
     folder TEXT PRIMARY KEY,
     revision TEXT NOT NULL,
     expires_at INTEGER,
     code TEXT UNIQUE REFERENCES rooms ON DELETE CASCADE
   );
   CREATE TABLE notes (
     folder TEXT NOT NULL REFERENCES folders ON DELETE CASCADE,
     name TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (folder, name)
   );`,
];

function backUp(database: Database, file: string, format: number, now: number): string {
  const backup = join(dirname(file), `format-${format}-${timeInName(now)}.db`);
  try {
    copyDatabase(database, backup);
    return backup;
  } catch (error) {
    throw new OperatorError(
      `${file} is in an older format, and could not be copied before converting it (${messageOf(error)}). It is unchanged. Make room in its folder, and start again.`,
    );
  }
}

/** 0 for a new database. Throws on one from a newer release. */
export function readFormat(database: Database): number {
  const sql = 'SELECT user_version AS format FROM pragma_user_version';
  const format = database.all(sql, [], z.object({ format: z.int() }))[0]?.format ?? 0;
  refuseNewerFormat(format, MIGRATIONS.length);
  return format;
}

/** Brings a database up to date. If that converts one, it gives the backup that it made first. */
export function prepareSchema(database: Database, file: string, now: number): string | null {
  const format = readFormat(database);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON');
  // On macOS an ordinary sync leaves the data in the drive's cache.
  database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  const isOld = format > 0 && format < MIGRATIONS.length;
  const backup = isOld ? backUp(database, file, format, now) : null;
  try {
    database.transaction(() => {
      for (const step of MIGRATIONS.slice(format)) database.exec(step);
      database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  } catch (error) {
    // Nothing has changed, and a server that is restarted again and again must not fill the disk.
    if (backup) rmSync(backup);
    throw error;
  }
  return backup;
}

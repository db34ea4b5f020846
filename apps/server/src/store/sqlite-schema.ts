import { z } from 'zod';
import type { Database } from './database.ts';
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
   ) WITHOUT ROWID;`,
];

export function prepareSchema(database: Database): void {
  const [row] = database.all('PRAGMA user_version', [], z.object({ user_version: z.int() }));
  const format = row?.user_version ?? 0;
  refuseNewerFormat(format, MIGRATIONS.length);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON');
  // On macOS an ordinary sync leaves the data in the drive's cache.
  database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  database.transaction(() => {
    for (const step of MIGRATIONS.slice(format)) database.exec(step);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

// What releases 1.0 and 1.1 stored, as they wrote it. Never remake or edit a fixture.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { pino } from 'pino';
import { upgradeFile } from '../../src/store/upgrade/file.ts';
import { tempFolder } from '../support/folders.ts';

export const NOW = Date.UTC(2030, 0, 1);

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** A data folder with this dump, after `edit`, which is SQL. */
export function folderWith(dump, edit = '') {
  const dataDir = tempFolder();
  const file = join(dataDir, 'kings-corner.db');
  const database = new Libsql(file);
  database.exec(`PRAGMA journal_mode = WAL; ${fixture(`${dump}.sql`)}; ${edit}`);
  database.close();
  return { dataDir, file };
}

/** Gives what it logged. */
export async function upgrade(file, now = NOW) {
  const logs = [];
  await upgradeFile(file, { now, log: pino({}, { write: (line) => logs.push(JSON.parse(line)) }) });
  return logs;
}

/** SQL that adds this many copies of a table, with its chat, results and rounds. */
export function copiesOf(code, count) {
  const copy = `printf('Z%07d', n)`;
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT ${count})`;
  const from = (table) => `FROM numbers CROSS JOIN ${table} WHERE code = '${code}'`;
  return `${numbers} INSERT INTO rooms (code, version, started, used_at, play)
      SELECT ${copy}, version, started, used_at, play ${from('rooms')};
    ${numbers} INSERT INTO setups SELECT ${copy}, replace(setup, code, ${copy}) ${from('setups')};
    ${numbers} INSERT INTO lines (code, list, text) SELECT ${copy}, list, text ${from('lines')}`;
}

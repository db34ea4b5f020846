// The backup that is to be restored. SQLite writes beside any file that it opens, even to read it,
// so a backup is first copied as plain bytes.
import {
  createReadStream,
  createWriteStream,
  existsSync,
  readdirSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  BACKUPS_NAME,
  DATABASE_NAME,
  ensurePrivateFile,
  JOURNAL_NAME,
  KEPT_PREFIX,
} from '../files.ts';
import { readJournal } from '../journal.ts';
import { FORMAT, refuseNewerFormat, TABLE_NAMES } from '../schema.ts';
import { openDatabase } from '../sqlite/database.ts';
import { findDamage, formatOf, reading, tableNamesIn } from '../sqlite/reader.ts';
import type { Revocation } from '../transaction.ts';

/** The database itself, and the logs that may hold its latest changes. */
const SUFFIXES = ['', '-wal', '-journal'];
const OLD_TABLE_NAMES = ['rooms', 'setups', 'lines'];

/** A data folder stands for the database in it. */
function fileAt(path: string): string {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && !readdirSync(path).includes(DATABASE_NAME)) {
    throw new Error(`it is a folder with no ${DATABASE_NAME}, so name the backup’s own file`);
  }
  const file = realpathSync(isFolder ? join(path, DATABASE_NAME) : path);
  if (!statSync(file).isFile()) throw new Error('it is not a file');
  return file;
}

function stateOf(file: string): string {
  const stats = SUFFIXES.map((suffix) => statSync(file + suffix, { throwIfNoEntry: false }));
  return stats.map((found) => `${found?.size} ${found?.mtimeMs}`).join();
}

async function copyBytes(file: string, copy: string): Promise<void> {
  const before = stateOf(file);
  for (const suffix of SUFFIXES.filter((known) => existsSync(file + known))) {
    ensurePrivateFile(copy + suffix);
    await pipeline(createReadStream(file + suffix), createWriteStream(copy + suffix));
  }
  if (stateOf(file) !== before) throw new Error('it is being written, so stop its server first');
}

/** Leaves all of the database in its one file. */
function foldInLogs(copy: string): void {
  const database = openDatabase(copy, 'write');
  try {
    database.exec('PRAGMA journal_mode = DELETE');
  } finally {
    database.close();
  }
}

/** Copies a backup, checks every page of the copy, and gives its format. Throws if it is unfit. */
export async function fetchBackup(path: string, copy: string): Promise<number> {
  await copyBytes(fileAt(path), copy);
  foldInLogs(copy);
  const fault = findDamage(copy, 'integrity_check');
  if (fault) throw new Error(`it is damaged: ${fault}`);
  const format = formatOf(copy);
  refuseNewerFormat(format);
  const found = reading(copy, tableNamesIn);
  const expected = format === FORMAT ? TABLE_NAMES : OLD_TABLE_NAMES;
  if (format < 1 || !expected.every((name) => found.includes(name))) {
    throw new Error('it is not a backup of Kings Corner');
  }
  return format;
}

/** The revocations in a journal beside the backup, or in the data folder that it lies in. */
export async function revocationsNear(path: string): Promise<Revocation[]> {
  const folder = dirname(fileAt(path));
  const dataFolder = basename(folder).startsWith(KEPT_PREFIX) ? dirname(folder) : folder;
  const places = [folder, join(dataFolder, BACKUPS_NAME)];
  const journals = places.map((place) => readJournal(join(place, JOURNAL_NAME)));
  return (await Promise.all(journals)).flat();
}

// The commands that copy the SQLite database out and back in.
import { accessSync, constants, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { messageOf, OperatorError } from '../operator-error.ts';
import { parseSettings } from '../settings.ts';
import { ensurePrivateFolder, timeInName } from '../store/files.ts';
import {
  databaseFile,
  existingDatabaseFile,
  FolderInUse,
  fileFault,
  withSqlite,
} from '../store/storage.ts';

const { copyFile, countRooms, findDamage } = await withSqlite(import('../store/sqlite-reader.ts'));
const { isOpenElsewhere, lockFolderOf } = await import('../store/sqlite-lock.ts');

/** The work takes seconds, and a signal in the middle would leave half of it behind. */
function putOffSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
}

function checkTarget(target: string): void {
  if (existsSync(target)) {
    throw new OperatorError(
      `${target} already exists, and a backup replaces nothing. Name a new file.`,
    );
  }
  try {
    accessSync(`${dirname(target)}${sep}`, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      `${target} cannot be written (${messageOf(error)}). Name a file in a folder that can.`,
    );
  }
}

function copy(source: string, target: string): void {
  try {
    copyFile(source, target);
  } catch (error) {
    throw new OperatorError(`${source} could not be copied to ${target} (${messageOf(error)}).`);
  }
}

/** `home` is the folder of the built command. */
export function backup(name: string, home: string): void {
  const settings = parseSettings(process.env);
  if (settings.redisUrl) {
    throw new OperatorError(
      'With REDIS_URL the tables are in Redis. Back them up with: redis-cli -u "$REDIS_URL" --rdb FILE',
    );
  }
  const [source, target] = [existingDatabaseFile(settings, home), resolve(name)];
  checkTarget(target);
  putOffSignals();
  copy(source, target);
  console.log(`Saved ${source} as ${target}`);
}

/** Gives the number of its tables. */
function checkBackup(source: string): number {
  try {
    accessSync(source, constants.R_OK);
    if (!statSync(source).isFile()) throw new Error('it is not a file');
    const damage = findDamage(source);
    if (damage) throw new Error(`it is damaged: ${damage}`);
    const tables = countRooms(source);
    if (tables === null) throw new Error('it is not a backup of Kings Corner');
    return tables;
  } catch (error) {
    throw new OperatorError(
      `${source} cannot be restored (${messageOf(error)}). Nothing was changed.`,
    );
  }
}

/** Moves the database into a new folder beside it, and gives that folder if there was anything to move. */
function setAside(file: string): string | null {
  const parts = [file, `${file}-wal`, `${file}-shm`].filter((part) => existsSync(part));
  if (parts.length === 0) return null;
  let time = Date.now();
  const folderAt = (): string => join(dirname(file), `before-restore-${timeInName(time)}`);
  while (existsSync(folderAt())) time += 1000;
  ensurePrivateFolder(folderAt());
  for (const part of parts) renameSync(part, join(folderAt(), basename(part)));
  return folderAt();
}

/** The present database is touched only once a whole copy of the backup lies beside it. */
function replace(file: string, source: string): string | null {
  const unlock = lockFolderOf(file);
  if (!unlock || isOpenElsewhere(file)) throw new FolderInUse(file);
  const incoming = `${file}.incoming`;
  try {
    copy(source, incoming);
    const kept = setAside(file);
    renameSync(incoming, file);
    return kept;
  } finally {
    rmSync(incoming, { force: true });
    unlock();
  }
}

export function restore(name: string, home: string): void {
  const settings = parseSettings(process.env);
  if (settings.redisUrl) {
    throw new OperatorError(
      'With REDIS_URL the tables are in Redis. Stop it, and put its backup in an empty data folder as appendonly.aof.',
    );
  }
  const [source, file] = [resolve(name), databaseFile(settings, home)];
  if (source === file) throw new OperatorError(`${file} is the database itself. Name a backup.`);
  const tables = checkBackup(source);
  putOffSignals();
  try {
    const kept = replace(file, source);
    console.log(
      `Restored ${tables} ${tables === 1 ? 'table' : 'tables'} from ${source} to ${file}`,
    );
    if (kept) console.log(`What was there is now in ${kept}`);
  } catch (error) {
    throw fileFault(file, error);
  }
}

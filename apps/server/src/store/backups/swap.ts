// Puts a restored file in place, and keeps what it replaces. No database may be open meanwhile.
import { existsSync, linkSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_NAME, ensurePrivateFolder, KEPT_PREFIX, publish, timeInName } from '../files.ts';

const LOG_SUFFIXES = ['-wal', '-shm', '-journal'];

function newKeptFolder(dataFolder: string): string {
  let time = Date.now();
  const folder = (): string => join(dataFolder, KEPT_PREFIX + timeInName(time));
  while (existsSync(folder())) time += 1000;
  ensurePrivateFolder(folder());
  return folder();
}

/** Gives the folder that now holds it. */
export function keepFile(file: string, dataFolder: string): string {
  const kept = newKeptFolder(dataFolder);
  publish(file, join(kept, DATABASE_NAME));
  return kept;
}

/** A hard link leaves no moment without a database, but not every file system has them. */
function linkOrMove(file: string, target: string): void {
  try {
    linkSync(file, target);
  } catch {
    renameSync(file, target);
  }
}

/**
 * Gives the folder that holds what was there, if anything was. The database must have been
 * checkpointed, so that it is whole without its logs.
 */
export function swapIn(incoming: string, dataFolder: string): string | null {
  const file = join(dataFolder, DATABASE_NAME);
  const logs = LOG_SUFFIXES.filter((suffix) => existsSync(file + suffix));
  const kept = existsSync(file) || logs.length > 0 ? newKeptFolder(dataFolder) : null;
  if (kept) {
    const keptFile = join(kept, DATABASE_NAME);
    for (const suffix of logs) renameSync(file + suffix, keptFile + suffix);
    if (existsSync(file)) linkOrMove(file, keptFile);
  }
  publish(incoming, file);
  return kept;
}

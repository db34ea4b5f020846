// One process writes a database. The locks are the system's own, so they end with a process that
// is killed, and hold between containers that share a volume.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../operator-error.ts';
import { ensurePrivateFile } from '../files.ts';
import { type Database, openDatabase } from './database.ts';

/** A command has the folder for a moment, and a server that starts just then should not give up. */
const LOCK_WAIT_MS = 4000;

/** Null if another connection is in the way. */
function openAlone(file: string, setting: string, waitMs: number): Database | null {
  const database = openDatabase(file, 'write');
  try {
    database.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA ${setting}; BEGIN EXCLUSIVE`);
    return database;
  } catch (error) {
    database.close();
    if (codeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** Gives the function that unlocks the folder, or null if it is locked already. */
export function lockFolder(folder: string, mayWait = false): (() => void) | null {
  const lockFile = join(folder, 'lock');
  mkdirSync(folder, { recursive: true });
  ensurePrivateFile(lockFile);
  return openAlone(lockFile, 'journal_mode = MEMORY', mayWait ? LOCK_WAIT_MS : 0)?.close ?? null;
}

/**
 * Finds those that lock no folder: readers, and release 1.0. If there is none, the write-ahead log
 * is also checkpointed into the file.
 */
export function isOpenElsewhere(file: string): boolean {
  if (!existsSync(file)) return false;
  try {
    const database = openAlone(file, 'locking_mode = EXCLUSIVE', 0);
    database?.close();
    return database === null;
  } catch {
    // No server has opened a file that cannot be opened.
    return false;
  }
}

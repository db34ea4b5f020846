// One process writes a database. The locks are the system's own, so they end with a process that
// is killed, and hold between containers that share a volume.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../operator-error.ts';
import { type Database, openDatabase } from './database.ts';
import { ensurePrivateFile } from './files.ts';

/** A command has the folder for a moment, and a server that starts just then should not give up. */
const PATIENCE_MS = 4000;

/** Null if another connection is in the way. */
function openAlone(file: string, setting: string, patienceMs: number): Database | null {
  const database = openDatabase(file);
  try {
    database.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA ${setting}; BEGIN EXCLUSIVE`);
    return database;
  } catch (error) {
    database.close();
    if (codeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** Gives the function that unlocks the folder of a database, or null if another process has it. */
export function lockFolderOf(file: string, isPatient = false): (() => void) | null {
  const lockFile = join(dirname(file), 'lock');
  mkdirSync(dirname(file), { recursive: true });
  ensurePrivateFile(lockFile);
  return openAlone(lockFile, 'journal_mode = MEMORY', isPatient ? PATIENCE_MS : 0)?.close ?? null;
}

/** The first release locks no folder, and shows only by having the file open. */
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

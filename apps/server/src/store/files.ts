import {
  chownSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';

export const DATABASE_NAME = 'kings-corner.db';
export const BACKUPS_NAME = 'backups';
export const JOURNAL_NAME = 'revoked.txt';
export const KEPT_PREFIX = 'before-restore-';
export const CONTROL_NAME = 'control.json';
const DAILY_NAME = /^\d{4}-\d\d-\d\d(\.damaged)?\.db$/;

/** The daily backups in a folder. */
export function dailyNames(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => DAILY_NAME.test(name)) : [];
}

/** A command that was run with sudo must leave nothing that the server's own user cannot open. */
function giveToFolderOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const [made, folder] = [statSync(path), statSync(dirname(path))];
  if (made.uid === 0 && folder.uid !== 0) chownSync(path, folder.uid, folder.gid);
}

/**
 * Makes an empty file for its owner's eyes only. One that exists is not even opened, since closing
 * it would drop SQLite's locks on it.
 */
export function ensurePrivateFile(file: string): void {
  if (existsSync(file)) return;
  closeSync(openSync(file, 'a', 0o600));
  giveToFolderOwner(file);
}

export function ensurePrivateFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) giveToFolderOwner(folder);
}

function sync(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished file its name, atomically and durably. */
export function publish(file: string, target: string): void {
  sync(file, 'r+');
  renameSync(file, target);
  giveToFolderOwner(target);
  try {
    sync(dirname(target), 'r');
  } catch {
    // Windows and some network drives cannot sync a folder.
  }
}

/** A time as a file's name may hold it on any system, such as 20300101T000000Z. */
export function timeInName(now: number): string {
  return new Date(now).toISOString().replace(/[-:]|\.\d+/g, '');
}

import { chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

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

/** A time as a file's name may hold it on any system, such as 20300101T000000Z. */
export function timeInName(now: number): string {
  return new Date(now).toISOString().replace(/[-:]|\.\d+/g, '');
}

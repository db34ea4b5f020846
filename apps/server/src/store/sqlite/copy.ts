import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Database } from './database.ts';
import { ensurePrivateFile } from './files.ts';

/**
 * One moment's state, with what is still in the write-ahead log, for its owner's eyes only.
 * The copy gets its name only once it is whole and on the disk.
 */
export function copyDatabase(database: Database, target: string): void {
  const partial = `${target}.partial`;
  const removePartial = (): void => {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  };
  removePartial();
  ensurePrivateFile(partial);
  try {
    database.run('VACUUM INTO ?', [partial]);
    const descriptor = openSync(partial, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, target);
  } finally {
    removePartial();
  }
}

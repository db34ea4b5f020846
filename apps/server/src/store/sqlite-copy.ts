import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Database } from './database.ts';

/**
 * One moment's state, with what is still in the write-ahead log, for its owner's eyes only.
 * The copy gets its name only once it is whole and on the disk.
 */
export function copyDatabase(database: Database, target: string): void {
  const partial = `${target}.partial`;
  const descriptor = openSync(partial, 'w', 0o600);
  try {
    try {
      database.run('VACUUM INTO ?', [partial]);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

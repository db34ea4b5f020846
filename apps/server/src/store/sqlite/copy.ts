import { dirname, join } from 'node:path';
import { ensurePrivateFile, publish } from '../files.ts';
import type { Database } from './database.ts';
import { openScratch } from './scratch.ts';

/** Writes one moment's state, with what is still in the write-ahead log, to a new private file. */
export function vacuumInto(database: Database, target: string): void {
  ensurePrivateFile(target);
  database.run('VACUUM INTO ?', [target]);
}

/** The same, but the copy gets its name only once it is whole and on the disk. */
export function copyDatabase(database: Database, target: string): void {
  const scratch = openScratch(dirname(target));
  try {
    const copy = join(scratch.folder, 'copy.db');
    vacuumInto(database, copy);
    publish(copy, target);
  } finally {
    scratch.remove();
  }
}

// Real harm to a real file.
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';

const PAGE_BYTES = 4096;

export function fileIn(dataDir) {
  return join(dataDir, 'kings-corner.db');
}

/** Runs statements as another program would, and leaves all of the database in its one file. */
export function tamper(file, sql) {
  const database = new Libsql(file);
  database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
}

/** Pages are counted from 1. */
export function zeroPage(file, page) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (page - 1) * PAGE_BYTES);
  closeSync(descriptor);
}

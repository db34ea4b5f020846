// Writes one moment's state of either store to a new SQLite file, and checks what it wrote.

import { createTables } from '../create-tables.ts';
import { ensurePrivateFile } from '../files.ts';
import type { Location } from '../location.ts';
import { type Db, FORMAT } from '../schema.ts';
import { openDatabase } from '../sqlite/database.ts';
import { findDamage, formatOf, reading, vacuumInto } from '../sqlite/reader.ts';
import { type Damage, findDamagedDocuments } from './checksums.ts';
import { copyTables } from './copy.ts';

/** The file is of no use until it is whole, so it needs no journal. */
export async function copyToFile(from: Db, target: string): Promise<void> {
  ensurePrivateFile(target);
  const database = openDatabase(target, 'write');
  try {
    database.exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN');
    await createTables(database.db, 'sqlite');
    await copyTables(from, database.db);
    database.exec(`PRAGMA user_version = ${FORMAT}; COMMIT`);
  } finally {
    database.close();
  }
}

/** Rejects if the copy's pages are damaged. Documents that are damaged cost only themselves. */
export async function snapshot({ databaseUrl, file }: Location, target: string): Promise<Damage> {
  if (databaseUrl) {
    const { longTransaction } = await import('../postgres/long-transaction.ts');
    await longTransaction(databaseUrl, (tx) => copyToFile(tx, target), {
      isolation: 'repeatable read',
    });
  } else {
    reading(file, (database) => vacuumInto(database, target));
  }
  const fault = findDamage(target, 'integrity_check');
  if (fault) throw new Error(`it is damaged: ${fault}`);
  if (formatOf(target) !== FORMAT) return { count: 0, named: [] };
  const { db, close } = openDatabase(target, 'read');
  return findDamagedDocuments(db).finally(close);
}

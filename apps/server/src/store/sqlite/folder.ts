// Opens the database in a data folder: to write it, under the folder's lock, or only to read it.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { OperatorError } from '../../operator-error.ts';
import { bringUpToDate } from '../backups/private-copy.ts';
import type { Engine } from '../engine.ts';
import { CONTROL_NAME, DATABASE_NAME, ensurePrivateFile } from '../files.ts';
import { readJournal } from '../journal.ts';
import type { Location, Reader } from '../location.ts';
import { FORMAT, refuseNewerFormat } from '../schema.ts';
import { upgradeFile } from '../upgrade/file.ts';
import { removeWorkFolder } from '../upgrade/work-folder.ts';
import { openDatabase } from './database.ts';
import { openSqlite } from './engine.ts';
import { isOpenElsewhere, lockFolder } from './lock.ts';
import { formatOf, reading, vacuumInto } from './reader.ts';
import { openScratch, removeAbandonedScratch } from './scratch.ts';

/** What release 1.1 left when it was killed, and the mailbox of its commands. */
const OLD_LEFTOVER = /\.db\.partial(-journal)?$|^kings-corner\.db\.incoming|^orders$/;

/** The caller must hold the folder's lock. */
function removeLeftovers({ folder, backups }: Location): void {
  removeWorkFolder(folder);
  for (const parent of [folder, backups].filter(existsSync)) {
    removeAbandonedScratch(parent);
    for (const name of readdirSync(parent)) {
      if (name !== CONTROL_NAME && !OLD_LEFTOVER.test(name)) continue;
      rmSync(join(parent, name), { recursive: true, force: true });
    }
  }
}

/** For a server on PostgreSQL, which does not keep the folder locked. */
export function tidyDataFolder(location: Location): void {
  const unlock = lockFolder(location.folder);
  if (!unlock) return;
  try {
    removeLeftovers(location);
  } finally {
    unlock();
  }
}

function refuseOlderFormat(file: string): void {
  const format = formatOf(file);
  if (format === 0 || format >= FORMAT) return;
  throw new OperatorError(
    `Another program, such as an older Kings Corner, has ${file} open. Stop it first.`,
  );
}

/** Null if another process has the folder. Closing the engine unlocks it. */
export async function openDataFolder(
  location: Location,
  log: Logger,
  mayWait: boolean,
): Promise<Engine | null> {
  const { folder, file } = location;
  const unlock = lockFolder(folder, mayWait);
  if (!unlock) return null;
  try {
    const isShared = isOpenElsewhere(file);
    if (isShared) refuseOlderFormat(file);
    removeLeftovers(location);
    ensurePrivateFile(file);
    // It opens the file itself, which would drop the lock of the connection that the check left.
    if (!isShared) await upgradeFile(file, { now: Date.now(), log });
    const engine = await openSqlite(file, log);
    return { ...engine, close: () => engine.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Older data is read from a converted copy, so that the older release can still open the file. */
export async function readDataFolder({ folder, file, journal }: Location): Promise<Reader> {
  const format = formatOf(file);
  refuseNewerFormat(format);
  if (format === FORMAT) {
    const { db, close } = openDatabase(file, 'read');
    return { db, close: async () => close() };
  }
  const scratch = openScratch(folder);
  try {
    const copy = join(scratch.folder, DATABASE_NAME);
    reading(file, (database) => vacuumInto(database, copy));
    await bringUpToDate(copy, await readJournal(journal));
    const { db, close } = openDatabase(copy, 'read');
    return {
      db,
      async close() {
        close();
        scratch.remove();
      },
    };
  } catch (error) {
    scratch.remove();
    throw error;
  }
}

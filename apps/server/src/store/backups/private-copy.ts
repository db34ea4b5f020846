// Work on a copy of a database in a scratch folder, which no other process has open.
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { SYSTEM_CLOCK } from '../../services.ts';
import { JOURNAL_NAME } from '../files.ts';
import { appendToJournal } from '../journal.ts';
import { openSqlite } from '../sqlite/engine.ts';
import { openStore } from '../store.ts';
import type { Revocation } from '../transaction.ts';
import { upgradeFile } from '../upgrade/file.ts';

/** Nothing sweeps a copy. */
const FOR_EVER = { unusedMs: null, emptyMs: Number.POSITIVE_INFINITY };

/** Converts it to today's format, and carries out the revocations that it lacks. */
export async function bringUpToDate(copy: string, revoked: readonly Revocation[]): Promise<void> {
  const log = pino({ enabled: false });
  const journal = join(dirname(copy), JOURNAL_NAME);
  await appendToJournal(journal, revoked);
  await upgradeFile(copy, { now: Date.now(), log });
  const engine = await openSqlite(copy, log);
  const store = await openStore({ engine, clock: SYSTEM_CLOCK, log, lifetimes: FOR_EVER, journal });
  await store.close();
  // On a full disk the last checkpoint fails, and the file is not whole without its log.
  if (statSync(`${copy}-wal`, { throwIfNoEntry: false })?.size) throw new Error('the disk is full');
}

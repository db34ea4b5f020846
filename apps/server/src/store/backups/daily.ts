// The backup of one day, by UTC.
import { rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Clock } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import * as z from 'zod';
import { dailyNames, ensurePrivateFolder, publish } from '../files.ts';
import { syncJournal } from '../journal.ts';
import type { Location } from '../location.ts';
import { readValue, writeValue } from '../meta.ts';
import type { Db } from '../schema.ts';
import { runJob } from './jobs.ts';

const DAMAGED = '.damaged.db';
/** The key of an advisory lock, and the row of `meta` with the last day that has its backup. */
const [BACKUP_LOCK, BACKUP_DAY] = [0x4b43_4231, 'backup-day'];

interface DailyOptions {
  readonly location: Location;
  readonly keepBackups: number;
  readonly clock: Clock;
  readonly log: Logger;
  readonly signal: AbortSignal;
}

/** A sound backup replaces the oldest of all, and a damaged one only another that is damaged. */
function rotate(folder: string, newest: string, keep: number): void {
  const rivals = dailyNames(folder).filter(
    (name) => name !== newest && (name.endsWith(DAMAGED) || !newest.endsWith(DAMAGED)),
  );
  for (const name of rivals
    .sort()
    .reverse()
    .slice(keep - 1))
    rmSync(join(folder, name));
}

function requireRoomBeside(file: string): void {
  const { bavail, bsize } = statfsSync(file);
  if (bavail * bsize < 2 * statSync(file).size) throw new Error('It would fill the disk');
}

async function make(day: string, options: DailyOptions): Promise<void> {
  const { location, keepBackups, log, signal } = options;
  const { backups } = location;
  if (dailyNames(backups).some((name) => name.startsWith(day))) return;
  if (!location.databaseUrl) requireRoomBeside(location.file);
  ensurePrivateFolder(backups);
  const { withScratch } = await import('../sqlite/scratch.ts');
  await withScratch(backups, async (scratch) => {
    const target = join(scratch, 'backup.db');
    const { count } = await runJob(location, { kind: 'snapshot', target }, signal);
    const name = count === 0 ? `${day}.db` : day + DAMAGED;
    publish(target, join(backups, name));
    rotate(backups, name, keepBackups);
    if (count === 0) return;
    log.error(
      { documents: count },
      'Some documents are damaged, so the sound backups are kept. To see which, run: kings-corner backup FILE',
    );
  });
}

/** A process that dies loses the lock, and the day is noted only once its backup stands. */
async function makeOnce(
  url: string,
  day: string,
  options: DailyOptions,
): Promise<'done' | 'elsewhere'> {
  const { longTransaction, tryLock } = await import('../postgres/long-transaction.ts');
  const work = async (tx: Db): Promise<'done' | 'elsewhere'> => {
    if (!(await tryLock(tx, BACKUP_LOCK))) return 'elsewhere';
    // Where processes share no folder, this one's journal lacks what the others have revoked.
    await syncJournal(tx, options.location.journal);
    if ((await readValue(tx, BACKUP_DAY, z.string())) === day) return 'done';
    await make(day, options);
    await writeValue(tx, BACKUP_DAY, day);
    return 'done';
  };
  return longTransaction(url, work, { signal: options.signal });
}

/** Makes today's backup, unless there is one or another process is at it. */
export async function backUpDay(options: DailyOptions): Promise<'done' | 'elsewhere'> {
  const { databaseUrl } = options.location;
  const day = new Date(options.clock.now()).toISOString().slice(0, 10);
  if (databaseUrl) return makeOnce(databaseUrl, day, options);
  await make(day, options);
  return 'done';
}

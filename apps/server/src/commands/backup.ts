import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { messageOf, OperatorError } from '../operator-error.ts';
import { runJob } from '../store/backups/jobs.ts';
import { publish } from '../store/files.ts';
import { requireDatabase, withSqlite } from '../store/storage.ts';
import type { Setup } from './setup.ts';
import { interruption, warnOfDamage } from './terminal.ts';

function checkTarget(target: string): void {
  if (existsSync(target)) {
    throw new OperatorError(
      `${target} already exists, and a backup replaces nothing. Name a new file.`,
    );
  }
  try {
    accessSync(`${dirname(target)}${sep}`, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      `${target} cannot be written (${messageOf(error)}). Name a file in a folder that can.`,
    );
  }
}

export async function backup(name: string, { location }: Setup): Promise<void> {
  requireDatabase(location);
  const target = resolve(name);
  checkTarget(target);
  const { withScratch } = await withSqlite(import('../store/sqlite/scratch.ts'));
  const signal = interruption();
  const damage = await withScratch(dirname(target), async (scratch) => {
    const copy = join(scratch, 'backup.db');
    const found = await runJob(location, { kind: 'snapshot', target: copy }, signal);
    checkTarget(target);
    publish(copy, target);
    return found;
  }).catch((error: unknown) => {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `${location.place} could not be copied to ${target} (${messageOf(error)}).`,
    );
  });
  console.log(`Saved ${location.place} as ${target}`);
  warnOfDamage(damage);
}

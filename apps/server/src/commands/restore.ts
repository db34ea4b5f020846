import { resolve } from 'node:path';
import { formatCode } from '@kings-corner/protocol';
import { messageOf, OperatorError } from '../operator-error.ts';
import { runJob } from '../store/backups/jobs.ts';
import type { Restored } from '../store/backups/restore.ts';
import { swapIn } from '../store/backups/swap.ts';
import type { Location } from '../store/location.ts';
import { FORMAT } from '../store/schema.ts';
import { FolderInUse, fileFault, withSqlite } from '../store/storage.ts';
import type { Setup } from './setup.ts';
import { escapeControls, interruption, printLines, warnOfDamage } from './terminal.ts';

async function replace(location: Location, source: string): Promise<Restored> {
  const { folder, file, databaseUrl } = location;
  const { isOpenElsewhere, lockFolder } = await withSqlite(import('../store/sqlite/lock.ts'));
  const { withScratch } = await import('../store/sqlite/scratch.ts');
  const signal = interruption();
  // On PostgreSQL too, since a server that still ran on the SQLite file would take moves that are lost.
  const unlock = lockFolder(folder);
  if (!unlock || (!databaseUrl && isOpenElsewhere(file))) throw new FolderInUse(folder);
  return withScratch(folder, async (scratch) => {
    const restored = await runJob(location, { kind: 'restore', source, scratch }, signal).catch(
      (error: unknown) => {
        if (error instanceof OperatorError) throw error;
        throw new OperatorError(
          `${source} cannot be restored (${messageOf(error)}). Nothing was changed.`,
        );
      },
    );
    return databaseUrl ? restored : { ...restored, kept: swapIn(restored.incoming, folder) };
  }).finally(unlock);
}

function* report(location: Location, source: string, restored: Restored): Generator<string> {
  const { tables, format, revived, kept } = restored;
  yield `Restored ${tables} ${tables === 1 ? 'table' : 'tables'} from ${source} to ${location.place}`;
  if (format < FORMAT && !location.databaseUrl) {
    yield `It stays in format ${format} until a server of this release starts.`;
  }
  if (revived.length > 0) {
    yield 'These tables were deleted or missing, and are back. To delete one again: kings-corner tables delete CODE';
  }
  for (const { code, name } of revived) {
    yield escapeControls(`  ${formatCode(code)}  ${name ? JSON.stringify(name) : ''}`).trimEnd();
  }
  if (kept) yield `What was there is now in ${kept}`;
}

export async function restore(name: string, { location }: Setup): Promise<void> {
  const source = resolve(name);
  const restored = await replace(location, source).catch((error: unknown) => {
    throw fileFault(location.file, error);
  });
  await printLines(report(location, source, restored));
  warnOfDamage(restored.damage);
}

// Does one job, and loads only what that needs: a scan is frequent, and should be light.
import { once } from 'node:events';
import { messageOf, OperatorError } from '../../operator-error.ts';
import type { Location } from '../location.ts';
import type { Job, Reply, Results } from './jobs.ts';

async function perform(location: Location, job: Job): Promise<Results[Job['kind']]> {
  if (job.kind === 'snapshot')
    return (await import('./snapshot.ts')).snapshot(location, job.target);
  if (job.kind === 'restore') return (await import('./restore.ts')).restoreFrom(location, job);
  const { findDamage } = await import('../sqlite/reader.ts');
  const startedAt = performance.now();
  const damage = findDamage(location.file, 'quick_check');
  return { damage, tookMs: performance.now() - startedAt };
}

// Whoever asked has been killed, and no longer holds the locks that the job counts on.
process.on('disconnect', () => process.exit(1));

const [{ location, job }] = await once(process, 'message');
const reply: Reply<Results[Job['kind']]> = await perform(location, job).then(
  (result) => ({ result }),
  (error) => ({ fault: messageOf(error), isOperatorError: error instanceof OperatorError }),
);
process.send?.(reply, () => process.exit());

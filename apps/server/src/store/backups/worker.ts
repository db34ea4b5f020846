// Does one job, and loads only what that needs: a scan is frequent, and should be light.
import { parentPort, workerData } from 'node:worker_threads';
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

// In a thread, this ends only the thread.
parentPort?.once('message', () => process.exit());
const reply: Reply<Results[Job['kind']]> = await perform(workerData.location, workerData.job).then(
  (result) => ({ result }),
  (error) => ({ fault: messageOf(error), isOperatorError: error instanceof OperatorError }),
);
parentPort?.postMessage(reply);
process.exit();

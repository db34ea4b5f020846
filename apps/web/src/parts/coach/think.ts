import { type Remote, wrap } from 'comlink';
import type { Jobs } from './worker.ts';

let running: { readonly jobs: Remote<Jobs>; readonly failed: Promise<never> } | null = null;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = null;
      worker.terminate();
      reject(new Error('The worker could not run'));
    });
  });
  return { jobs: wrap<Jobs>(worker), failed };
}

/** Gives a job to the page's one worker. Rejects if its script cannot be fetched. */
export async function think<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  running ??= start();
  return Promise.race([job(running.jobs), running.failed]);
}

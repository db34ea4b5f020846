// Slow work on whole databases runs in a thread of its own. No move waits for it there, and the
// thread's end closes the files that libsql keeps open after `close()`, so Windows can rename them.
import { Worker } from 'node:worker_threads';
import { OperatorError } from '../../operator-error.ts';
import type { Location } from '../location.ts';
import type { Damage } from './checksums.ts';
import type { Restored } from './restore.ts';

export type Job =
  | { readonly kind: 'scan' }
  | { readonly kind: 'snapshot'; readonly target: string }
  | { readonly kind: 'restore'; readonly source: string; readonly scratch: string };

export interface Results {
  scan: { readonly damage: string | null; readonly tookMs: number };
  snapshot: Damage;
  restore: Restored;
}

/** An error's class does not survive the way between threads. */
export type Reply<Result> =
  { readonly result: Result } | { readonly fault: string; readonly isOperatorError: boolean };

/** Settles once the thread has ended. */
export function runJob<Asked extends Job>(
  location: Location,
  job: Asked,
  signal: AbortSignal,
): Promise<Results[Asked['kind']]> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = new Worker(location.workerFile, { workerData: { location, job } });
    // `terminate()` in the middle of a call to libsql would abort the whole process.
    const stop = (): void => worker.postMessage('stop');
    let reply: Reply<Results[Asked['kind']]> = { fault: 'Interrupted.', isOperatorError: true };
    signal.addEventListener('abort', stop);
    worker.on('message', (message) => {
      reply = message;
    });
    worker.on('error', reject).on('exit', () => {
      signal.removeEventListener('abort', stop);
      if ('result' in reply) resolve(reply.result);
      else reject(reply.isOperatorError ? new OperatorError(reply.fault) : new Error(reply.fault));
    });
  });
}

// Slow work on whole databases runs in a process of its own. No move waits for it there. Its end gives
// its memory back, and closes the files that libsql keeps open, so that Windows can rename them.
import { fork } from 'node:child_process';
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

/** An error's class does not survive the way between processes. */
export type Reply<Result> =
  { readonly result: Result } | { readonly fault: string; readonly isOperatorError: boolean };

/** Settles once the process has ended. */
export function runJob<Asked extends Job>(
  location: Location,
  job: Asked,
  signal: AbortSignal,
): Promise<Results[Asked['kind']]> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = fork(location.workerFile, { execArgv: [] });
    const stop = (): void => void worker.kill('SIGKILL');
    worker.send({ location, job });
    let reply: Reply<Results[Asked['kind']]> = { fault: 'Interrupted.', isOperatorError: true };
    signal.addEventListener('abort', stop);
    worker.on('message', (message: typeof reply) => {
      reply = message;
    });
    worker.on('error', reject).on('close', () => {
      signal.removeEventListener('abort', stop);
      if ('result' in reply) resolve(reply.result);
      else reject(reply.isOperatorError ? new OperatorError(reply.fault) : new Error(reply.fault));
    });
  });
}

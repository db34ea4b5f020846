import { availableParallelism } from 'node:os';
import { planNormalTurn, planTurn } from '@kings-corner/bots';
import type { Thinker } from '@kings-corner/room';
import type { Action, View } from '@kings-corner/rules';
import type { Logger } from 'pino';
import workerpool from 'workerpool';

/** Past these a table would notice the wait, so Normal plays the turn. */
const MAX_WAITING_PER_WORKER = 20;
const TIME_LIMIT_MS = 2000;

export interface PooledThinker extends Thinker {
  /** How many of Hard's turns were searched, and how many fell back to Normal. */
  readonly turns: { searched: number; fellBack: number };
  close(): Promise<void>;
}

/** Hard searches in worker threads, started when first needed, so no room waits for another's bot. */
export function createThinker(workerFile: string, log: Logger): PooledThinker {
  const maxWorkers = Math.min(4, Math.max(1, availableParallelism() - 1));
  const pool = workerpool.pool(workerFile, { workerType: 'thread', maxWorkers });
  const turns = { searched: 0, fellBack: 0 };

  async function search(view: View, seed: number): Promise<readonly Action[] | null> {
    if (pool.stats().pendingTasks >= maxWorkers * MAX_WAITING_PER_WORKER) return null;
    try {
      return await pool
        .exec<typeof planTurn>('planTurn', ['hard', view, seed])
        .timeout(TIME_LIMIT_MS);
    } catch (err) {
      log.warn({ err }, 'A bot’s search failed');
      return null;
    }
  }

  return {
    turns,
    async plan(level, view, seed) {
      if (level !== 'hard') return planTurn(level, view, seed);
      const plan = await search(view, seed);
      turns[plan ? 'searched' : 'fellBack'] += 1;
      return plan ?? planNormalTurn(view);
    },
    async close() {
      await pool.terminate(true);
    },
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@kings-corner/rules';
import type { Table } from './table.ts';

/** Tables being opened at a time. */
const OPENING_AT_ONCE = 50;
/** About the length of a round. */
const MOVES_IN_A_ROUND = 40;

/** Does a job `count` times, with only so many under way at once. */
export async function repeat<Result>(count: number, job: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  let started = 0;
  await Promise.all(
    range(OPENING_AT_ONCE).map(async () => {
      while (started < count) {
        started += 1;
        results.push(await job());
      }
    }),
  );
  return results;
}

/** Opens tables and plays each to a different point of a round, as on a server long in use. */
export function openTables<Opened extends Table>(
  count: number,
  open: () => Promise<Opened>,
): Promise<Opened[]> {
  let opened = 0;
  return repeat(count, async () => {
    const table = await open();
    opened += 1;
    await playFlatOut([table], opened % MOVES_IN_A_ROUND);
    return table;
  });
}

/** Each table moves as soon as all its seats have heard of the last move. Gives the latencies. */
export async function playFlatOut(tables: readonly Table[], movesEach: number): Promise<number[]> {
  const latencies: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      for (const _ of range(movesEach)) latencies.push(await table.move());
    }),
  );
  return latencies;
}

export interface Pace {
  readonly everyMs: number;
  readonly movesEach: number;
}

/** Each table keeps to a beat of its own, which a slow answer does not shift. */
export async function playPaced(
  tables: readonly Table[],
  { everyMs, movesEach }: Pace,
): Promise<number[]> {
  const latencies: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      const firstAt = performance.now() + Math.random() * everyMs;
      for (const beat of range(movesEach)) {
        await sleep(Math.max(0, firstAt + beat * everyMs - performance.now()));
        latencies.push(await table.move());
      }
    }),
  );
  return latencies;
}

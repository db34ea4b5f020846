import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { INTENT_NAMES } from '../support/intents.ts';
import { ChaosRun } from './run.ts';

const kills = Number(process.env.CHAOS_KILLS ?? 3);
const tables = Number(process.env.CHAOS_TABLES ?? 4);
/** The most moves between two kills. */
const moves = Number(process.env.CHAOS_MOVES ?? 40 * tables);
const seed = Number(process.env.CHAOS_SEED ?? 1);

// No limit on the whole: the run fails by itself when no move lands for a minute.
test('no acknowledged move is lost or applied twice, and every game ends', {
  timeout: 0,
}, async () => {
  const run = new ChaosRun({ kills, tables, moves, seed, dataDir: tempFolder() });
  onTestFinished(() => run.stop());
  await run.play();

  console.log(`Chaos run with seed ${seed} and ${tables} tables at once:`, run.counts);
  expect(run.counts.kills).toBe(kills);
  expect(run.counts.games + run.counts.evenings).toBeGreaterThanOrEqual(tables);
  expect([...run.intentsSent].sort()).toEqual([...INTENT_NAMES].sort());
});

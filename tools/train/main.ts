// Remakes Hard's weights by self-play, each network in a process of its own.
import { fork } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatWeights, NETWORKS, type NetworkName } from '@kings-corner/bots/training';
import { train } from './train.ts';

const USAGE = `Usage: npm run train -- [--seed N] [--steps N] [--only ${NETWORKS.join('|')}]`;
/** The seed and the steps that made the weights that ship. */
const SEED = '1';
const STEPS: Record<NetworkName, number> = { two: 50_000, more: 150_000, forced: 300_000 };
const REPORTS = 20;

function fail(): never {
  console.error(USAGE);
  return process.exit(2);
}

function wholeNumber(text: string): number {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : fail();
}

function remake(name: NetworkName, seed: number, total = STEPS[name]): void {
  const file = new URL(`weights/${name}.json`, import.meta.resolve('@kings-corner/bots/training'));
  const every = Math.ceil(total / REPORTS);
  let errors = 0;
  for (const { steps, error, weights } of train(name, seed, total)) {
    errors += error;
    if (steps === total) writeFileSync(file, `${JSON.stringify(formatWeights(weights))}\n`);
    if (steps % every > 0) continue;
    console.log(`${name}: step ${steps} of ${total}, error ${(errors / every).toFixed(3)}`);
    errors = 0;
  }
}

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: SEED },
    steps: { type: 'string' },
    only: { type: 'string' },
  },
});
const seed = wholeNumber(values.seed);
const steps = values.steps === undefined ? undefined : wholeNumber(values.steps);
if (values.only) remake(NETWORKS.find((name) => name === values.only) ?? fail(), seed, steps);
else {
  for (const name of NETWORKS) {
    fork(new URL(import.meta.url), [...process.argv.slice(2), '--only', name]).on(
      'exit',
      (code) => {
        if (code !== 0) process.exitCode = 1;
      },
    );
  }
}

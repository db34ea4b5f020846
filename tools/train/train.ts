import type { NetworkName } from '@kings-corner/bots/training';
import { pick, range, seededRandom, startGame } from '@kings-corner/rules';
import { Learner, type Lesson, randomWeights } from './learner.ts';
import { playItself } from './self-play.ts';
import { randomTable } from './tables.ts';

/** A batch is drawn from the latest lessons, since those of one round are much alike. */
const KEPT = 50_000;
const BATCH = 256;
/** Playing costs more than learning, so each lesson is used about twice. */
const NEW_LESSONS_A_STEP = 128;
/** The rate falls to nothing along a straight line. */
const FIRST_RATE = 0.001;

export interface Progress {
  readonly steps: number;
  /** The mean squared error of the last batch, in stakes. */
  readonly error: number;
  readonly weights: Float32Array;
}

/** Yields after each step. It never reads the clock, so a seed always gives the same weights. */
export function* train(name: NetworkName, seed: number, total: number): Generator<Progress> {
  const random = seededRandom(seed);
  const learner = new Learner(randomWeights(random));
  const { network } = learner;
  const kept: Lesson[] = [];
  let made = 0;
  for (let steps = 1; steps <= total; steps += 1) {
    while (made < BATCH + steps * NEW_LESSONS_A_STEP) {
      const { rules, seating } = randomTable(name, random);
      for (const lesson of playItself(startGame(rules, seating, random), network, random)) {
        kept[made % KEPT] = lesson;
        made += 1;
      }
    }
    const batch = range(BATCH).map(() => pick(kept, random));
    const error = learner.learn(batch, FIRST_RATE * (1 - steps / total));
    yield { steps, error, weights: network.weights };
  }
}

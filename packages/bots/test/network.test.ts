import { readFileSync } from 'node:fs';
import { range, seededRandom, sum } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Learner, randomWeights } from '../../../tools/train/learner.ts';
import { train } from '../../../tools/train/train.ts';
import {
  candidatesFor,
  finishAt,
  formatWeights,
  Judge,
  NETWORKS,
  Network,
  OUT_AT,
  parseWeights,
  ROWS,
  SLOTS,
  TOP_AT,
  TOP_BIAS_AT,
  TOP_WIDTH,
  WEIGHT_COUNT,
} from '../src/hard/training.ts';
import { randomPositions, viewOnTurn } from './positions.ts';

const someWeights = () => randomWeights(seededRandom(1));

/** What the network is shown, for a few ways to end each of many turns under random rules. */
const shown = randomPositions(100, 31)
  .map(viewOnTurn)
  .flatMap((view) => {
    const { features } = new Judge(view, new Network(new Float32Array(WEIGHT_COUNT)));
    const finishes = candidatesFor(view, 3).map((candidate) => finishAt(view, candidate));
    return finishes
      .filter(({ hand }) => !hand.isEmpty)
      .map((finish) => structuredClone(features.of(finish)));
  });

function freshValue(network, inputs) {
  network.reset();
  return network.value(inputs);
}

test('the inputs fill exactly the slots and rows that the network has', () => {
  expect(shown.length).toBeGreaterThan(100);
  for (const { slot, row, rows, amounts } of shown) {
    expect([slot, row]).toEqual([SLOTS, ROWS]);
    expect(rows.every((one) => one >= 0 && one < ROWS)).toBe(true);
    expect(amounts.every(Number.isFinite)).toBe(true);
  }
});

test('adding only the inputs that changed gives the value of a fresh start', () => {
  const [running, fresh] = [new Network(someWeights()), new Network(someWeights())];
  for (const inputs of shown) {
    expect(running.value(inputs)).toBeCloseTo(freshValue(fresh, inputs), 5);
  }
});

test('weights come back from their file to within half a step of their block', () => {
  // Blocks of very different sizes, and one of zeros.
  const blockOf = (index) => Math.floor(index / TOP_WIDTH);
  const weights = someWeights().map((weight, index) => weight * (blockOf(index) % 7) ** 2);
  const parsed = parseWeights(formatWeights(weights));
  for (let at = 0; at < WEIGHT_COUNT; at += TOP_WIDTH) {
    const block = weights.subarray(at, at + TOP_WIDTH);
    const errors = block.map((weight, index) => Math.abs(weight - parsed[at + index]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(Math.max(...block.map(Math.abs)) / 230);
  }
});

test('the shipped weights fit the network, and are under 200 kB together', () => {
  const files = NETWORKS.map((name) =>
    readFileSync(new URL(`../src/hard/weights/${name}.json`, import.meta.url)),
  );
  expect(sum(files.map(({ length }) => length))).toBeLessThan(200_000);
  for (const text of files.map((file) => JSON.parse(file))) {
    expect(text).toHaveLength(formatWeights(someWeights()).length);
    expect(parseWeights(text).every(Number.isFinite)).toBe(true);
  }
});

test('the learner’s gradient is the slope of its error, in every layer', () => {
  const weights = someWeights();
  const lessons = shown.slice(0, 4).map((inputs, index) => ({ ...inputs, target: index - 1 }));
  const learner = new Learner(weights);
  // The step would use the gradient up.
  learner.step = () => {};
  const errorWith = (index, weight) => {
    const network = new Network(weights.with(index, weight));
    const squares = lessons.map((lesson) => (freshValue(network, lesson) - lesson.target) ** 2);
    return sum(squares) / (2 * lessons.length);
  };
  learner.learn(lessons, 0);

  const random = seededRandom(2);
  const starts = [0, TOP_AT, TOP_BIAS_AT, OUT_AT, WEIGHT_COUNT];
  for (const layer of range(4)) {
    const used = [];
    while (used.length < 20) {
      const index = starts[layer] + random(starts[layer + 1] - starts[layer]);
      const [low, high] = [-1e-5, 1e-5].map((step) => Math.fround(weights[index] + step));
      const slope = (errorWith(index, high) - errorWith(index, low)) / (high - low);
      expect(learner.gradient[index]).toBeCloseTo(slope, 4);
      if (slope !== 0) used.push(index);
    }
  }
});

test('learning the same lessons again and again brings their error down', () => {
  const lessons = shown.slice(0, 16).map((inputs, index) => ({ ...inputs, target: index % 2 }));
  const learner = new Learner(someWeights());
  const errors = range(60).map(() => learner.learn(lessons, 0.003));
  expect(errors.at(-1)).toBeLessThan(errors[0] / 4);
});

test.each(NETWORKS)('a seed always trains the same weights for %s', (name) => {
  const trained = (seed) => formatWeights([...train(name, seed, 3)].at(-1).weights);
  const first = trained(1);
  expect(trained(1)).toBe(first);
  expect(trained(2)).not.toBe(first);
});

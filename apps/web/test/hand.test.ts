import { expect, test } from 'vitest';
import { handGeometry, indexAt } from '../src/parts/hand/geometry.ts';

const SPACES = [
  { width: 350, height: 96, isForFingers: true },
  { width: 380, height: 170, isForFingers: true },
  { width: 335, height: 82, isForFingers: false },
  { width: 1120, height: 205, isForFingers: false },
].flatMap((space) => [false, true].map((isLarge) => ({ ...space, isLarge })));

test.each(SPACES)('up to 21 cards fit in three rows, with ranks of 22 px, in %j', (space) => {
  for (let count = 1; count <= 21; count += 1) {
    const geometry = handGeometry(count, space);
    expect(geometry.rows).toBeLessThanOrEqual(3);
    expect(geometry.rank).toBeGreaterThanOrEqual(22);
    expect(geometry.cards).toHaveLength(count);
    for (const [index, { x, y, width, height }] of geometry.cards.entries()) {
      expect(x).toBeGreaterThanOrEqual(-0.01);
      expect(x + width).toBeLessThanOrEqual(space.width + 0.01);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(space.isForFingers ? 44 : 32);
      expect(indexAt(geometry, { x: x + 1, y: y + 1 })).toBe(index);
    }
  }
});

test.each(SPACES)('a hand keeps its size as its last five cards are played in %j', (space) => {
  const sizes = [5, 4, 3, 2, 1].map((count) => {
    const { card, rank, step } = handGeometry(count, space);
    return `${card} ${rank} ${step}`;
  });
  expect(new Set(sizes).size).toBe(1);
});

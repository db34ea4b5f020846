import { expect, test } from 'vitest';
import { handGeometry } from '../src/table/hand/geometry.ts';

const SPACES = [
  { width: 348, height: 160, leastStep: 44 },
  { width: 378, height: 211, leastStep: 44 },
  { width: 300, height: 136, leastStep: 33 },
  { width: 1120, height: 205, leastStep: 33 },
].flatMap((space) => [0.46, 0.6].map((indexShare) => ({ ...space, indexShare })));

test.each(SPACES)('up to 21 cards fit and show their indices in %j', (space) => {
  for (let count = 1; count <= 21; count += 1) {
    const { rows, columns, card, step, rowStep, scrolls } = handGeometry(count, space);
    expect(scrolls).toBe(false);
    expect(rows * columns).toBeGreaterThanOrEqual(count);
    expect((columns - 1) * step + card).toBeLessThanOrEqual(space.width + 0.01);
    expect((rows - 1) * rowStep + card * 1.4).toBeLessThanOrEqual(space.height);
    expect(step).toBeGreaterThanOrEqual(Math.max(space.leastStep, card * space.indexShare - 0.01));
  }
});

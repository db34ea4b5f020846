import { PLACES } from '@kings-corner/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardGeometry, fanOut, placeAt, RANK } from '../src/parts/board/geometry.ts';
import { CARD_HEIGHT, distanceOutside, plus, turned } from '../src/parts/motion/geometry.ts';
import { shortNames } from '../src/parts/seats/short-names.ts';
import { spotsOf } from '../src/parts/seats/spots.ts';

const boards = fc
  .record({
    width: fc.integer({ min: 280, max: 1500 }),
    height: fc.integer({ min: 203, max: 1000 }),
    shape: fc.constantFrom('star', 'cross', 'rows'),
    hasPot: fc.boolean(),
  })
  .map((space) => ({ ...space, geometry: boardGeometry(space, space.shape, space.hasPot) }));

function forEveryBoard(check) {
  fc.assert(fc.property(boards, check), { seed: 1, numRuns: 200 });
}

/** Just inside the corners and the middles of the edges. */
function pointsOf(area) {
  return [-0.49, 0, 0.49].flatMap((across) =>
    [-0.49, 0, 0.49].map((down) =>
      plus(area, turned({ x: across * area.width, y: down * area.height }, area.angle)),
    ),
  );
}

test('every bed is on the board, and a drop anywhere on one is for that place alone', () => {
  forEveryBoard(({ width, height, geometry, hasPot }) => {
    expect(geometry.card * RANK).toBeGreaterThanOrEqual(22);
    for (const place of PLACES) {
      const bed = geometry.beds[place];
      if (hasPot) expect(distanceOutside(geometry.pot, bed)).toBeGreaterThan(18);
      for (const point of pointsOf(bed)) {
        expect(distanceOutside(point, { x: 0, y: 0, angle: 0, width, height })).toBe(0);
        expect(placeAt(geometry, point)).toBe(place);
      }
    }
    expect(placeAt(geometry, geometry.stock)).toBeNull();
  });
});

test('a pile of any length stays in its bed, with its base in full view', () => {
  forEveryBoard(({ geometry: { beds, card } }) => {
    for (const bed of [beds.N, beds.E, beds.SW]) {
      for (const count of [1, 2, 3, 13]) {
        const { cards, baseShown, middleShown } = fanOut(bed, card, count);
        const { x, y } = cards.at(-1);
        expect(Math.abs(x) + card / 2).toBeLessThanOrEqual(bed.width / 2);
        expect(Math.abs(y) + (card * CARD_HEIGHT) / 2).toBeLessThanOrEqual(bed.height / 2);
        expect(baseShown).toBeGreaterThanOrEqual(23);
        expect(middleShown).toBeGreaterThan(0);
      }
    }
  });
});

test('seats go clockwise from the viewer', () => {
  const told = (spots) => spots.map(({ seat, side }) => `${seat} ${side}`).join(', ');
  expect(told(spotsOf(2, 1))).toBe('1 own, 0 top');
  expect(told(spotsOf(4, 2))).toBe('2 own, 3 left, 0 top, 1 right');
  expect(told(spotsOf(3, null))).toBe('0 left, 1 left, 2 right');
  expect(spotsOf(8, null).map(({ along }) => along * 8)).toEqual([7, 5, 3, 1, 1, 3, 5, 7]);
});

const sixWide = (name) => ({ name, fits: (text) => text.length <= 6 });

test.each([
  [
    ['Ann', 'Bartholomew'],
    ['Ann', 'Barth…'],
  ],
  [
    ['Grandmother Margaret', 'Grandmother Marjorie'],
    ['Grand…\nMarga…', 'Grand…\nMarjo…'],
  ],
  [
    ['Uncle Christopher', 'Mary-Jane', 'Jo Ann Smith'],
    ['Uncle\nChris…', 'Mary-\nJane', 'Jo Ann\nSmith'],
  ],
  [
    ['Christopher', 'Christopher 2'],
    ['Chris…', 'Chris…\n2'],
  ],
  [
    ['Christopher A', 'Christopher B'],
    ['Chris…\nA', 'Chris…\nB'],
  ],
  [
    ['Christopher', 'Christophe'],
    ['Chri…r', 'Chris…'],
  ],
])('%j are cut to %j', (names, short) => {
  expect(shortNames(names.map(sixWide))).toEqual(short);
});

test('names that differ still differ when they are cut', () => {
  const letters = fc.array(fc.constantFrom('a', 'b', 'aaaa', ' a'), { minLength: 1, maxLength: 8 });
  const names = fc.uniqueArray(
    letters.map((parts) => parts.join('').trim()),
    { maxLength: 8 },
  );
  const staysDistinct = (some) => new Set(shortNames(some.map(sixWide))).size === some.length;
  fc.assert(fc.property(names, staysDistinct), { seed: 1, numRuns: 500 });
});

import { deepStrictEqual, equal } from 'node:assert/strict';
import {
  CORNERS,
  cardMoves,
  colorOf,
  DECLARED_JOKERS,
  EMPTY_LAYOUT,
  fitsOn,
  handValue,
  isCorner,
  isDeclaredJoker,
  JOKER,
  judgeMove,
  legalMoves,
  NATURALS,
  PLACES,
  pick,
  positionAfter,
  range,
  rankOf,
  resolveRules,
  SIDES,
  seededRandom,
  shuffled,
  withCards,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { Bag } from '../src/compact/bag.ts';
import { after, compact, INTO_GAP, WHOLE_PILE } from '../src/compact/board.ts';
import { AS_JOKER, pricerFor } from '../src/compact/hand.ts';
import { below, kindOf } from '../src/compact/kinds.ts';
import { moveFor, movesOut } from '../src/compact/translate.ts';
import { randomPositions, spell, viewAt, viewOnTurn } from './positions.ts';

const views = randomPositions(400, 11).map(viewOnTurn);

function stepOf({ layout }, move) {
  if (move.kind === 'pile') return kindOf(layout[move.from][0]) | WHOLE_PILE;
  const intoGap = !isCorner(move.to) && layout[move.to].length === 0;
  return kindOf(move.face) | (intoGap ? INTO_GAP : 0) | (isDeclaredJoker(move.face) ? AS_JOKER : 0);
}

test('a kind lies below another exactly when its card fits on the other', () => {
  const faces = [...NATURALS, ...DECLARED_JOKERS];
  for (const face of faces) {
    for (const top of faces) equal(kindOf(face) === below(kindOf(top)), fitsOn(face, top));
  }
});

test('a bag counts up to eight of a kind, beside other kinds', () => {
  const [kind, neighbor] = [kindOf('9H'), kindOf('9S')];
  const bagOf = (count) => {
    const bag = new Bag();
    for (const _ of range(count)) bag.add(kind);
    bag.add(neighbor);
    return bag;
  };
  for (const held of range(9)) {
    equal(bagOf(held).count(), held + 1);
    const less = bagOf(held);
    less.remove(kind);
    deepStrictEqual(less, bagOf(Math.max(0, held - 1)));
    for (const other of range(9)) {
      const [difference, total] = [bagOf(held), bagOf(held)];
      difference.removeAll(bagOf(other));
      difference.add(neighbor);
      deepStrictEqual(difference, bagOf(Math.max(0, held - other)));
      total.addAll(bagOf(other));
      total.remove(neighbor);
      if (held + other <= 8) deepStrictEqual(total, bagOf(held + other));
    }
  }
});

test('the compact board opens the moves that the rules do', () => {
  for (const view of views) {
    const { board } = compact(view);
    for (const card of NATURALS) {
      const playable = cardMoves({ ...view, hand: [card] }, card).length > 0;
      equal((board.playable & kindOf(card)) !== 0, playable);
    }
    const movable = legalMoves(view)
      .filter(({ kind }) => kind === 'pile')
      .reduce((kinds, { from }) => kinds | kindOf(view.layout[from][0]), 0);
    equal(board.bases.once & board.open, movable);
  }
});

test('a step changes the compact position as its move changes the real one', () => {
  for (const view of views) {
    for (const move of legalMoves(view).filter(({ kind }) => kind !== 'slip')) {
      const step = stepOf(view, move);
      const expected = compact(positionAfter(view, move));
      deepStrictEqual(after(compact(view), step), expected);
      const translated = moveFor(view, step);
      equal(judgeMove(view, translated), null);
      deepStrictEqual(compact(positionAfter(view, translated)), expected);
    }
  }
});

test('a compact hand costs what the real one does', () => {
  for (const view of views) {
    equal(pricerFor(view.rules)(compact(view).hand), handValue(view.rules, view.hand));
  }
});

/** Tries every legal move of the rules, slips included. */
function canGoOutByTrial(position, failed = new Set()) {
  if (position.hand.length === 0) return true;
  const name = (face) => (face ? `${rankOf(face)}${colorOf(face)}` : '');
  const piles = PLACES.map((place) => {
    const pile = position.layout[place];
    return `${isCorner(place) ? 'corner' : name(pile[0])}-${name(pile.at(-1))}`;
  });
  const key = `${position.hand} ${piles.sort()}`;
  if (failed.has(key)) return false;
  failed.add(key);
  return legalMoves(position).some((move) =>
    canGoOutByTrial(positionAfter(position, move), failed),
  );
}

/** A small hand and a table from neighboring ranks, where ways out are common and tight. */
function tightPosition(random, packs) {
  const top = pick([13, 13, 10, 8], random);
  const near = NATURALS.filter((card) => rankOf(card) <= top && rankOf(card) > top - 8 / packs);
  const cards = shuffled(
    range(packs).flatMap(() => near),
    random,
  );
  const layout = { ...EMPTY_LAYOUT };
  for (const side of SIDES) layout[side] = random(8) === 0 ? [] : [cards.pop()];
  const jokersInHand = pick([0, 0, 0, 1, 1, 2], random);
  for (const corner of CORNERS.slice(0, random(packs === 1 ? 3 - jokersInHand : 5))) {
    layout[corner] = [pick(['*Kr', '*Kb'], random)];
  }
  const hand = [
    ...cards.slice(0, 3 + random(4 - jokersInHand)),
    ...Array(jokersInHand).fill(JOKER),
  ];
  const rules = resolveRules({ preset: 'classic', jokers: true, slipUnder: random(2) === 0 }, 2);
  return { rules, layout, hand: withCards([], hand) };
}

test.each([1, 2])(
  'with %i packs, the solver finds a way out exactly when trying every move does',
  (packs) => {
    const random = seededRandom(12);
    const found = range(300).filter(() => {
      const position = tightPosition(random, packs);
      const line = movesOut(position);
      equal(line !== null, canGoOutByTrial(position), JSON.stringify(position));
      const end = line?.reduce((now, move) => {
        equal(judgeMove(now, move), null);
        return positionAfter(now, move);
      }, position);
      return end?.hand.length === 0;
    });
    expect(found.length).toBeGreaterThan(60);
    expect(found.length).toBeLessThan(240);
  },
);

test.each([
  [
    'a bridge wins the gap back',
    { hands: 'TC 6H | AS', piles: 'W: | N: 2H | S: 2D' },
    '6H>W E>W TC>E',
  ],
  ['no pile moves without need', { hands: '8C | AS', piles: 'W: 4H' }, '8C>N'],
  [
    'the last corner goes to the king that frees a pile',
    { hands: 'KH KS | AS', piles: 'NE: *Kb QH | SE: *Kr QS | SW: KC QD | S: QC' },
    'KH>NW S>NW KS>S',
  ],
])('way out: %s', (_, setup, line) => {
  expect(spell(movesOut(viewAt({ rules: { jokers: true }, ...setup })))).toBe(line);
});

import { deepStrictEqual } from 'node:assert/strict';
import { legalMoves, seededRandom, viewAfter } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { advise, movesOut } from '../src/index.ts';
import {
  afterTurn,
  QUEEN,
  randomPositions,
  spell,
  viewAt,
  viewOnTurn,
  withHiddenCardsSwapped,
} from './positions.ts';

function followed(view) {
  if (view.hand.length === 0) return [];
  const { action } = advise(view);
  return action.kind === 'end' ? [action] : [action, ...followed(viewAfter(view, action))];
}

test('under any rules, hints finish a turn legally, and go out if that is possible', () => {
  for (const game of randomPositions(40, 51)) {
    const view = viewOnTurn(game);
    const { ending } = afterTurn(game, followed(view)).round;
    expect(ending?.out === view.seat).toBe(movesOut(view) !== null);
  }
});

test('a hint that never holds back has a legal move whenever there is one', () => {
  for (const view of [viewAt(QUEEN), ...randomPositions(40, 53).map(viewOnTurn)]) {
    const moves = legalMoves(view);
    const { action } = advise(view, { neverHolds: true });
    expect(moves.length > 0 ? moves : [{ kind: 'end' }]).toContainEqual(action);
  }
});

test('swapping the unseen cards changes no hint and no reason', () => {
  for (const [seed, game] of randomPositions(30, 52).entries()) {
    const swapped = withHiddenCardsSwapped(game, seededRandom(seed));
    deepStrictEqual(advise(viewOnTurn(swapped)), advise(viewOnTurn(game)));
  }
});

const stock = '2C 2D 3C 3D 4C 4D 5D 5H 6D 6H 7D 7H 8D 8H 9C 9D TC TD';

test.each([
  ['keeps a queen', QUEEN, 'end', { code: 'blocks', card: 'QS' }],
  [
    'plays the queen in the children’s game',
    { ...QUEEN, rules: { preset: 'simple' } },
    'QS>NE',
    { code: 'sheds', count: 1 },
  ],
  [
    'plays the queen where it must',
    { hands: 'QS 7C | 2S', piles: 'NE: KH', rules: { mustPlay: 'all' }, stock },
    'QS>NE',
    { code: 'duty' },
  ],
  ['ends a turn with no move', { hands: '7C 7S | AS' }, 'end', { code: 'stuck' }],
  ['leads out', { hands: '8C 7D | AS' }, '8C>N', { code: 'out' }],
  [
    'sheds a costly card when an opponent is about to go out',
    { rules: { cardValues: 'aces50' }, hands: 'AH 7C 7S 6C | 8S', piles: 'W: 2S', stock },
    'AH>W',
    { code: 'costly', card: 'AH', amount: 50 },
  ],
])('a hint %s', (_, setup, action, reason) => {
  const advice = advise(viewAt(setup));
  expect([spell([advice.action]), advice.reason]).toEqual([action, reason]);
});

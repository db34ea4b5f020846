import { deepStrictEqual } from 'node:assert/strict';
import {
  fitsOn,
  hasGap,
  isDeclaredJoker,
  JOKER,
  legalMoves,
  seededRandom,
  viewAfter,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { movesOut } from '../src/index.ts';
import { advise } from '../src/learned.ts';
import {
  afterTurn,
  QUEEN,
  randomPositions,
  spell,
  viewAt,
  viewOnTurn,
  withHiddenCardsSwapped,
} from './positions.ts';

/** Each hint of a turn, with the view that it was given in. */
function followed(view, options) {
  if (view.hand.length === 0) return [];
  const hint = { view, ...advise(view, options) };
  if (hint.action.kind === 'end') return [hint];
  return [hint, ...followed(viewAfter(view, hint.action), options)];
}

test('under any rules, hints finish a turn legally, and go out if that is possible', () => {
  for (const game of randomPositions(40, 51)) {
    const view = viewOnTurn(game);
    const { ending } = afterTurn(
      game,
      followed(view).map(({ action }) => action),
    ).round;
    expect(ending?.out === view.seat).toBe(movesOut(view) !== null);
  }
});

/** What a reason leads the player to expect of the hints `before` and `after` it in the turn. */
const PROMISES = {
  out: ({ after, end }) =>
    end.hand.length === 0 && after.every(({ reason }) => reason.code === 'out'),
  leadsOn: ({ action, reason, after: [next] }) =>
    next.action.face === reason.card && next.action.to === action.to,
  bridges: ({ action, after: [next] }) =>
    next.action.kind === 'pile' && next.action.to === action.to,
  makesGap: ({ action, after }) => after.some((later) => later.action.to === action.from),
  fillsGap: ({ before, after, end }) =>
    !hasGap(end.layout) && [...before, ...after].every(({ action }) => action.kind !== 'pile'),
  blocks: ({ view, reason, before }) =>
    before.every(({ action }) => action.face !== reason.card) &&
    view.hand.every((own) => own === JOKER || !fitsOn(own, reason.card)),
  keepsJoker: ({ before }) =>
    before.every(({ action }) => !action.face || !isDeclaredJoker(action.face)),
};

test.each([false, true])('no hint belies another of its turn (neverHolds: %s)', (neverHolds) => {
  const given = new Set();
  for (const view of randomPositions(200, 54).map(viewOnTurn)) {
    const hints = followed(view, { neverHolds });
    const end = hints.map(({ action }) => action).reduce(viewAfter, view);
    for (const [index, hint] of hints.entries()) {
      const { code } = hint.reason;
      const turn = { ...hint, before: hints.slice(0, index), after: hints.slice(index + 1), end };
      expect(PROMISES[code]?.(turn) ?? true, code).toBe(true);
      given.add(code);
    }
  }
  expect([...given]).toEqual(expect.arrayContaining(['out', 'leadsOn', 'bridges', 'makesGap']));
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

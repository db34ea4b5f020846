import {
  cardMoves,
  cardOf,
  cardValue,
  END,
  fitsOn,
  handsCount,
  hasGap,
  isCompleteCorner,
  isCorner,
  isKing,
  JOKER,
  judgeAction,
  legalMoves,
  NATURALS,
  packCount,
  parseAction,
  passFee,
  pick,
  playedACard,
  range,
  seededRandom,
  splitList,
  viewAfter,
  withoutCard,
} from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { KING_TO_TWO } from '../../rules/test/table.ts';
import { reasonOver } from '../src/coach/mistakes.ts';
import { reasonToEnd, reasonToMove } from '../src/coach/reasons.ts';
import { movesFor } from '../src/compact/translate.ts';
import { candidatesFor } from '../src/hard/candidates.ts';
import { randomPositions, viewAt, viewOnTurn } from './positions.ts';

function unseenCards({ rules, seating, layout, hand }) {
  const packs = range(packCount(rules, seating.players)).flatMap(() => NATURALS);
  return [...Object.values(layout).flat(), ...hand].reduce(
    (left, seen) => (left.includes(seen) ? withoutCard(left, seen) : left),
    packs,
  );
}

const hasPlace = (view, card) => cardMoves({ ...view, hand: [card] }, card).length > 0;
const fitting = (view) => unseenCards(view).filter((card) => hasPlace(view, card));
const plays = (line, card) => line.some((move) => move.face && cardOf(move.face) === card);
const hasPileMove = (view) => legalMoves(view).some(({ kind }) => kind === 'pile');
const hasPassed = (view) => !playedACard(view.turns.at(-1));
const isGap = ({ layout }, { to }) => !isCorner(to) && layout[to].length === 0;
const steps = (view, line) =>
  line.map((move, index) => [line.slice(0, index).reduce(viewAfter, view), move]);

/** What each sentence claims, judged by the rules alone. `end` is after `line`, and `other` is what it beats. */
const CLAIMS = {
  out: ({ end }) => end.hand.length === 0,
  stuck: ({ view }) => legalMoves(view).length === 0,
  duty: ({ view, line }) => judgeAction({ ...view, hand: [line[0].face] }, END) === 'must-play',
  noPass: ({ view }) => view.stockSize === 0 && judgeAction(view, END) === 'must-play',
  corner: ({ view, line, end }) =>
    view.rules.cornerReward > 0 && line.some(({ to }) => isCompleteCorner(end.layout, to)),
  fine: ({ view, other }) => view.rules.withheldKingPenalty > 0 && other.hand.some(isKing),
  fee: ({ view, end, other }) => passFee(view.rules) > 0 && hasPassed(other) && !hasPassed(end),
  costly: ({ view, line }, { card, amount }) =>
    plays(line, card) && handsCount(view.rules) && cardValue(view.rules, card) === amount,
  blocks: ({ end }, { card }) => {
    const shutOut = NATURALS.filter((one) => fitsOn(one, card));
    const isUnseen = shutOut.some((one) => unseenCards(end).includes(one));
    return end.hand.includes(card) && isUnseen && !hasPlace(end, shutOut[0]);
  },
  keepsJoker: ({ end }) => end.hand.includes(JOKER),
  makesGap: ({ view, line }) => hasGap(viewAfter(view, line[0]).layout),
  fillsGap: ({ view, line, other }) =>
    hasGap(other.layout) &&
    (steps(view, line).some((step) => isGap(...step)) || !hasGap(view.layout)),
  needsGap: ({ view, line }, { card }) =>
    steps(view, line).some(
      ([now, move]) =>
        move.face === card &&
        cardMoves(now, card).every((way) => way.kind === 'slip' || isGap(now, way)),
    ),
  takesPileMove: ({ end, other }) => hasPileMove(other) && !hasPileMove(end),
  bridges: ({ view, line }) => hasPileMove(viewAfter(view, line[0])),
  leadsOn: ({ line }, { card }) => fitsOn(card, line[0].face) && plays(line.slice(1), cardOf(card)),
  sheds: ({ end, other }, { count }) => other.hand.length - end.hand.length >= count,
  opensLess: ({ end, other }) => fitting(end).length < fitting(other).length,
  judgment: () => true,
};

test('whichever line the coach might choose, its reason is true', () => {
  const random = seededRandom(81);
  const given = new Set();
  for (const view of randomPositions(300, 81).map(viewOnTurn)) {
    const candidates = candidatesFor(view);
    const [line, rival] = [0, 1].map(() => movesFor(view, pick(candidates, random).steps));
    const end = line.reduce(viewAfter, view);
    const check = (reason, other) => {
      given.add(reason.code);
      expect(CLAIMS[reason.code]({ view, line, end, other }, reason), reason.code).toBe(true);
    };
    check(reasonOver(view, line, rival), rival.reduce(viewAfter, view));
    if (line[0]) check(reasonToMove(view, line[0], line.slice(1)), view);
    else check(reasonToEnd(view), legalMoves(view).slice(0, 1).reduce(viewAfter, view));
  }
  // Random play seldom gets to these, so they have cases of their own.
  expect(new Set([...given, 'corner', 'fine', 'keepsJoker', 'noPass'])).toEqual(
    new Set(Object.keys(CLAIMS)),
  );
});

const ACE = { hands: 'AS 7S 7D | 6S', piles: `NW: ${KING_TO_TWO}` };
test.each([
  ['fine', { rules: { withheldKingPenalty: 3 }, hands: 'KH 7C | AS' }, 'KH>NE'],
  ['corner', { ...ACE, rules: { cornerReward: 3 } }, 'AS>NW'],
  ['fee', { ...ACE, rules: { preset: 'pool', ante: 0 } }, 'AS>NW'],
])('the reason is the %s', (code, setup, line) => {
  expect(reasonOver(viewAt(setup), splitList(line).map(parseAction), [])).toEqual({ code });
});

test('the reason to end a turn with only a joker to play is to save it', () => {
  const view = viewAt({ rules: { jokers: true }, hands: '* 7C 7S | AS' });
  expect(reasonToEnd(view)).toEqual({ code: 'keepsJoker' });
});

test('with an empty stock, a card is played because passing is not allowed', () => {
  const view = { ...viewAt({ rules: { playOut: true }, hands: '8C 7C 7S | AS' }), stockSize: 0 };
  expect(reasonToMove(view, parseAction('8C>N'), [])).toEqual({ code: 'noPass' });
});

test.each([
  ['a jack that an opponent may hold', 'QS 7C | 2S', 'blocks'],
  ['no jack that the player holds', 'QS JH 7C | 2S', 'judgment'],
])('a kept queen is said to block %s', (_, hands, code) => {
  expect(reasonToEnd(viewAt({ hands, piles: 'S: 9D | NE: KH' })).code).toBe(code);
});

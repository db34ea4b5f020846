import { deepStrictEqual } from 'node:assert/strict';
import { activeSeat, END, teamOf, withRound } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { after } from '../../rules/test/random-play.ts';
import { compact, STOP } from '../src/compact/board.ts';
import { compactCard, Hand } from '../src/compact/hand.ts';
import { moveFor, movesFor, movesOut } from '../src/compact/translate.ts';
import { candidatesFor, finishAt } from '../src/hard/candidates.ts';
import { outlookFor, standingsOf } from '../src/hard/outlook.ts';
import { Playout } from '../src/hard/playout.ts';
import { carefulStep, eagerStep } from '../src/hard/styles.ts';
import { afterTurn, randomPositions, viewAt, viewOnTurn } from './positions.ts';

const stuck = (count, seed) =>
  randomPositions(count, seed).filter((game) => !movesOut(viewOnTurn(game)));

test('every candidate is a legal way to end the turn', () => {
  for (const game of stuck(60, 41)) {
    const view = viewOnTurn(game);
    const candidates = candidatesFor(view);
    expect(candidates.length).toBeGreaterThan(0);
    for (const { steps } of candidates) afterTurn(game, [...movesFor(view, steps), END]);
  }
});

/** The playout's players, but moving through the rules. With `mustPlay: all` they keep nothing. */
function finishByTheRules(start, ownTeam) {
  let game = start;
  while (!game.round.ending) {
    const view = viewOnTurn(game);
    const { board, hand } = compact(view);
    const isOwn = teamOf(game.seating, activeSeat(game)) === ownTeam;
    const out = isOwn && movesOut(view);
    const step = isOwn ? carefulStep(board, hand, 0) : eagerStep(board, hand);
    game = (out || [step === STOP ? END : moveFor(view, step)]).reduce(after, game);
  }
  return game;
}

test('a playout draws, blocks and scores as the rules do', () => {
  for (const found of stuck(300, 42)) {
    const rules = { ...found.rules, mustPlay: 'all', cornerReward: 0, withheldKingPenalty: 0 };
    const game = withRound({ ...found, rules }, { fines: found.round.fines.map(() => 0) });
    const view = viewOnTurn(game);
    const [candidate] = candidatesFor(view);
    const world = {
      hands: game.round.hands.map(Hand.of),
      stock: game.round.stock.map(compactCard),
    };
    const readings = view.handSizes.map(() => ({ ruledOut: [], holdsBack: false }));
    const ended = afterTurn(game, [...movesFor(view, candidate.steps), END]);
    deepStrictEqual(
      new Playout(view, readings)
        .run(finishAt(view, candidate), world)
        .map((standing) => standing + 0),
      standingsOf(finishByTheRules(ended, teamOf(game.seating, view.seat))).map((each) => each + 0),
    );
  }
});

test.each([
  ['boxed', [-10, 0], [-95, -85]],
  ['simple', [-1, 0], [-3, -2]],
])('under %s the higher total leads, and more so near the target', (preset, early, late) => {
  const chance = outlookFor(viewAt({ rules: { preset }, hands: '7C | 7S' }), 0);
  expect(chance(early)).toBeGreaterThan(0.5);
  expect(chance(late)).toBeGreaterThan(chance(early));
});

test('cards that all cost nothing leave the chances even', () => {
  const rules = { cardValues: 'custom', customValues: Array(14).fill(0) };
  expect(outlookFor(viewAt({ rules, hands: '7C | 7S' }), 0)([0, 0])).toBe(0.5);
});

test('a lead counts for more as the game nears its end', () => {
  const chance = outlookFor(viewAt({ hands: '7C | 7S' }), 0);
  expect(chance([10, 10])).toBe(0.5);
  expect(chance([0, 3])).toBeGreaterThan(0.5);
  expect(chance([20, 23])).toBeGreaterThan(chance([0, 3]));
  expect(chance([22, 25])).toBeGreaterThan(0.9);
});

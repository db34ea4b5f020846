import { END, judgeAction, legalMoves, viewAfter } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { movesFor, movesOut } from '../src/compact/translate.ts';
import { candidatesFor } from '../src/hard/candidates.ts';
import { afterTurn, randomPositions, spell, viewAt, viewOnTurn } from './positions.ts';

const linesAt = (view) => candidatesFor(view).map(({ steps }) => movesFor(view, steps));
const games = randomPositions(300, 41).filter((game) => !movesOut(viewOnTurn(game)));

test('every candidate is a legal way to end the turn', () => {
  for (const game of games) {
    const lines = linesAt(viewOnTurn(game));
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) afterTurn(game, [...line, END]);
  }
});

test('to end the turn at once is a candidate exactly where the rules allow it', () => {
  const views = games
    .map(viewOnTurn)
    .flatMap((view) => [view, { ...view, stockSize: 0 }])
    .flatMap((view) => [
      view,
      ...legalMoves(view)
        .slice(0, 1)
        .map((move) => viewAfter(view, move)),
    ])
    // The compact board does not slip cards under piles.
    .filter(({ rules, hand }) => !rules.slipUnder && hand.length > 0);
  const mayEnd = views.map((view) => judgeAction(view, END) === null);
  const stops = (view) => candidatesFor(view, 1).some(({ steps }) => steps.length === 0);
  expect(views.map(stops)).toEqual(mayEnd);
  expect(new Set(mayEnd).size).toBe(2);
});

test.each([
  [true, ['8C>N']],
  [false, ['', '8C>N']],
])('with an empty stock and playOut %s, the candidates are %j', (playOut, lines) => {
  const view = { ...viewAt({ rules: { playOut }, hands: '8C 7C 7S | AS' }), stockSize: 0 };
  expect(linesAt(view).map(spell)).toEqual(lines);
});

import { expect, test } from 'vitest';
import { formatLayout, formatTurn, historyOf, UNDO, viewAfter, viewOf } from '../src/index.ts';
import { cardsOf, play } from './table.ts';

const rules = { drawnKings: 'toCorner', drawCount: 2, jokers: true };
const hands = '8C 7D | 4D AS';
const ONE_CORNER_LEFT = 'NE: KD | SE: KC | NW: *Kr';

// biome-ignore format: a table
test.each([
  [{},                 { stock: 'KS KH' },                         { NE: 'KS', SE: 'KH', hands: '8C 7D | 4D AS' }],
  [{},                 { stock: 'KS KH', piles: ONE_CORNER_LEFT }, { SW: 'KS', hands: 'KH 8C 7D | 4D AS' }],
  [{},                 { stock: '* 2C' },                          { NE: '', hands: '* 8C 7D 2C | 4D AS' }],
  [{ draw: 'ifNoPlay' }, { stock: '2C KS 2D' },                    { NE: 'KS', stock: '2D' }],
  [{ draw: 'start' },  { stock: 'KS 2C' },                         { NE: '', hands: 'KS 8C 7D 2C | 4D AS' }],
  [{ drawnKings: 'keep' }, { stock: 'KS' },                        { NE: '', hands: 'KS 8C 7D | 4D AS' }],
])('with %j, a draw from %j', (changes, setup, expected) => {
  const game = play({ rules: { ...rules, ...changes }, hands, moves: 'end', ...setup });
  expect(cardsOf(game)).toMatchObject(expected);
});

test('everyone sees the king that went to a corner, and not the one that found none', () => {
  const game = play({ rules, hands, piles: ONE_CORNER_LEFT, stock: 'KS KH', moves: 'end' });
  const seenBy = (seat) => formatTurn(viewOf(game, seat).turns[0]);
  expect([0, 1, null].map(seenBy)).toEqual(['+KS +KH', '+KS +?', '+KS +?']);
  expect(historyOf(viewOf(game, 1))[0].events).toMatchObject([
    { kind: 'ended', passed: true },
    { kind: 'cornered', move: { face: 'KS', to: 'SW' } },
    { kind: 'drew', cards: [null] },
  ]);
});

test('an undo leaves the king in its corner, for the game and for the page that predicts it', () => {
  const setup = { rules, hands, stock: 'KS 2C' };
  const predicted = viewAfter(viewOf(play({ ...setup, moves: 'end 4D>E' }), 1), UNDO);
  expect(formatLayout(predicted.layout)).toMatchObject({ NE: 'KS', E: '5C' });
  expect(play({ ...setup, moves: 'end 4D>E undo' })).toEqual(play({ ...setup, moves: 'end' }));
});

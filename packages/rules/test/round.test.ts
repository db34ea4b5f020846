import { describe, expect, test } from 'vitest';
import { roundNumber, turnOf, turnsSeen, viewOf } from '../src/index.ts';
import { cardsOf, play } from './table.ts';

// Unless a row changes them, the sides are N: 9H, E: 5C, S: QD, W: 3S.

describe('drawing', () => {
  // biome-ignore format: a table
  test.each([
    ['start',    1, '',               '8C TS 2C | AD',     '6C 7C'],
    ['start',    1, '8C>N undo',      '8C TS 2C | AD',     '6C 7C'],
    ['start',    1, 'end',            '8C TS 2C | AD 6C',  '7C'],
    ['start',    2, 'end',            '8C TS 2C 6C | AD 7C', ''],
    ['end',      1, '',               '8C TS | AD',        '2C 6C 7C'],
    ['end',      1, '8C>N end',       'TS 2C | AD',        '6C 7C'],
    ['end',      2, 'end end end',    '8C TS 2C 6C | AD 7C', ''],
    ['end',      1, '8C>N TS>W',      ' | AD',             '2C 6C 7C'],
    ['ifNoPlay', 1, '8C>N end',       'TS | AD',           '2C 6C 7C'],
    ['ifNoPlay', 1, 'TS<N end',       '8C | AD',           '2C 6C 7C'],
    ['ifNoPlay', 1, 'S>E end',        '8C TS 2C | AD',     '6C 7C'],
    ['ifNoPlay', 1, '8C>N undo end',  '8C TS 2C | AD',     '6C 7C'],
  ])('%s, %i at a time, after %j', (draw, drawCount, moves, hands, stock) => {
    const rules = { draw, drawCount, slipUnder: true };
    const setup = { rules, hands: '8C TS | AD', piles: 'S: 4D | W:', stock: '2C 6C 7C' };
    const cards = cardsOf(play({ ...setup, moves }));
    const sorted = (text) => text.split('|').map((hand) => hand.trim().split(' ').sort());
    expect([sorted(cards.hands), cards.stock]).toEqual([sorted(hands), stock]);
  });
});

describe('the end of a round', () => {
  // biome-ignore format: a table
  test.each([
    ['the last card',            'end',   '8C | AD',          '',    '8C>N',                  'out'],
    ['the last card, slipped',   'end',   'TS | AD',          '',    'W>E TS<N',              'out'],
    ['one idle turn of two',     'end',   '8C | AD',          '',    'end',                   null],
    ['two, with a play open',    'end',   '8C | AD',          '',    'end end',               'blocked'],
    ['two of three',             'end',   '8C | AD | AS',     '',    'end end',               null],
    ['three of three',           'end',   '8C | AD | AS',     '',    'end end end',           'blocked'],
    ['a draw is not idle',       'end',   '8C | AD',          '2C',  'end end',               null],
    ['nor one at the start',     'start', '8C | AD',          '2C',  'end end',               null],
    ['idle after the last draw', 'start', '8C | AD',          '2C',  'end end end',           'blocked'],
    ['a pile move is not idle',  'end',   '8C | AD',          '',    'end W>E end end',       null],
    ['an undone move is',        'end',   '8C | AD',          '',    'end W>E undo end',      'blocked'],
  ])('%s', (_, draw, hands, stock, moves, expected) => {
    const game = play({ rules: { draw, slipUnder: true }, hands, piles: 'W: 4D', stock, moves });
    expect(game.round.ending?.ended ?? null).toBe(expected);
    expect(turnOf(game) === null).toBe(expected !== null);
    expect(roundNumber(game)).toBe(1);
  });
});

test.each([
  [0, '', 1],
  [2, '', 0],
  [1, 'end', 0],
  [1, 'end end', 1],
])('with seat %i dealing to three, after %j it is the turn of seat %i', (dealer, moves, turn) => {
  expect(turnOf(play({ hands: '8C | AD | AS', dealer, moves }))).toBe(turn);
});

test.each([
  [0, 0, [['2C'], [null], ['7C'], []]],
  [0, 1, [[null], ['7C'], []]],
  [1, 1, [['6C'], [null], []]],
  [null, 2, [[null], []]],
])('seat %s, looking from turn %i on, sees only its own draws', (seat, from, drawn) => {
  const game = play({ hands: '8C | AD', stock: '2C 6C 7C', moves: 'end end end' });
  expect(turnsSeen(game, seat, from).map((turn) => turn.drawn)).toEqual(drawn);
});

test.each([
  [true, 2, 0, [{ seat: 2, hand: ['7D'] }], ['2C']],
  [true, 2, 1, [{ seat: 3, hand: ['7H'] }], [null]],
  [true, 2, 2, [{ seat: 0, hand: ['7C', '2C'] }], ['2C']],
  [true, 2, null, [], [null]],
  [true, 0, 2, [], [null]],
  [false, 2, 2, [], [null]],
])(
  'with open partners %s and %i teams, seat %s sees %j',
  (openPartners, teams, seat, hands, drawn) => {
    const setup = {
      rules: { openPartners },
      teams,
      hands: '7C | 7S | 7D | 7H',
      stock: '2C',
      moves: 'end',
    };
    const { partnerHands, turns } = viewOf(play(setup), seat);
    expect([partnerHands, turns[0].drawn]).toEqual([hands, drawn]);
  },
);

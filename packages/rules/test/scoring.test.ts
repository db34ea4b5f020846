import { describe, expect, test } from 'vitest';
import { callLastRound, cardValue, resolveRules, resultOf, viewOf } from '../src/index.ts';
import { KING_TO_TWO, play } from './table.ts';

// Unless a row changes them, the sides are N: 9H, E: 5C, S: QD, W: 3S.

// biome-ignore format: a table
test.each([
  //                A   2  9  T   J   Q   K   joker
  ['kingsTen',  0, [1,  1, 1, 1,  1,  1,  10, 10]],
  ['faceValue', 0, [1,  2, 9, 10, 10, 10, 10, 10]],
  ['aces25',    0, [25, 2, 9, 10, 10, 10, 10, 25]],
  ['aces50',    0, [50, 5, 5, 10, 10, 10, 10, 50]],
  ['one',       0, [1,  1, 1, 1,  1,  1,  1,  1]],
  ['custom',    7, [1,  2, 9, 10, 10, 10, 17, 10]],
  ['kingsTen',  7, [1,  1, 1, 1,  1,  1,  17, 10]],
])('card values by %s with %i more for a king', (cardValues, kingLeftPenalty, expected) => {
  const rules = resolveRules({ preset: 'classic', cardValues, kingLeftPenalty }, 2);
  const cards = ['AS', '2H', '9C', 'TD', 'JS', 'QH', 'KC', '*'];
  expect(cards.map((card) => cardValue(rules, card))).toEqual(expected);
});

describe('points', () => {
  const FINE = { withheldKingPenalty: 3, jokers: true };
  const REWARD = { cornerReward: 5 };
  const CORNER = `NE: ${KING_TO_TWO}`;

  // biome-ignore format: a table
  test.each([
    ['the others count their hands',   {},     0, '8C | KS 2D | AD',        '',                         '8C>N',                 [0, 11, 1]],
    ['a partner counts nothing',       {},     2, '8C | KS | KH | AD',      '',                         '8C>N',                 [0, 11]],
    ['all count when blocked',         {},     2, '8C | KS | KH | AD',      '',                         'end end end end',      [11, 11]],
    ['a fine waits for the end',       FINE,   0, 'KS | 8C',                '',                         'end',                  [0, 0]],
    ['a fine for each king',           FINE,   0, 'KS KH | 8C',             '',                         'end 8C>N',             [26, 0]],
    ['but only as many as corners',    FINE,   0, 'KS KH | 8C',             'NE: KD | SE: KC | SW: *Kr', 'end 8C>N',            [23, 0]],
    ['a fine for each turn',           FINE,   0, 'KS | 8C 7D',             '',                         'end 8C>N end end 7D>N', [16, 0]],
    ['no fine for a joker',            FINE,   0, '* | 8C',                 '',                         'end 8C>N',             [10, 0]],
    ['who goes out pays fines too',    FINE,   0, 'KS 8C | AD',             '',                         '8C>N end end KS>NE',   [3, 1]],
    ['and so does a partner',          FINE,   2, 'KS | AD | 8C | AS',      '',                         'end end 8C>N',         [3, 2]],
    ['fines when blocked',             FINE,   0, 'KS | AD',                '',                         'end end',              [13, 1]],
    ['an ace completes a corner',      REWARD, 0, 'AS 8C | AD',             CORNER,                     'AS>NE',                [-5, 0]],
    ['so does a pile',                 REWARD, 0, '8C | AD',                `${CORNER} | W: AC`,        'W>NE',                 [-5, 0]],
    ['and a whole run from a side',    REWARD, 0, '8C | AD',                `W: ${KING_TO_TWO} AC`,     'W>NE',                 [-5, 0]],
    ['a whole run on a side does not', REWARD, 0, 'AS 8C | AD',             `W: ${KING_TO_TWO}`,        'AS>W',                 [0, 0]],
    ['undo takes the reward back',     REWARD, 0, 'AS 8C | AD',             CORNER,                     'AS>NE undo',           [0, 0]],
    ['a later undo leaves it',         REWARD, 0, 'AS 8C 2D | AD',          CORNER,                     'AS>NE 8C>N undo',      [-5, 0]],
    ['a reward with the last card',    REWARD, 0, 'AS | AD',                CORNER,                     'AS>NE',                [-5, 1]],
  ])('%s', (_, rules, teams, hands, piles, moves, totals) => {
    expect(play({ rules, teams, hands, piles, moves })).toMatchObject({ totals, pot: 0 });
  });

  test('a king drawn as the turn ends is not fined', () => {
    const game = play({ rules: FINE, hands: 'AD | 8C', stock: 'KS', moves: 'end 8C>N' });
    expect(game.totals).toEqual([11, 0]);
  });
});

describe('chips', () => {
  const FINE = { withheldKingPenalty: 3 };
  const CORNER = `NE: ${KING_TO_TWO}`;

  // biome-ignore format: a table
  test.each([
    ['everyone antes',                { ante: 2 },           0, '8C | AD',           '',       '',               [48, 48], 4],
    ['partners share a stack',        {},                    2, '8C | AD | AS | AC', '',       '',               [98, 98], 4],
    ['a pass costs, stock or none',   { passFee: 2 },        0, '8C | AD',           '',       'end',            [47, 49], 4],
    ['a pile move is still a pass',   {},                    0, '8C | AD',           'W: 4D',  'W>E end',        [48, 49], 3],
    ['so is an undone play',          {},                    0, '8C 2D | AD',        '',       '8C>N undo end',  [48, 49], 3],
    ['a play is not',                 {},                    0, '8C 2D | AD',        '',       '8C>N end',       [49, 49], 2],
    ['a free table',                  { ante: 0, passFee: 0, losersPay: false }, 0, 'AD | 8C', '', 'end 8C>N',   [50, 50], 0],
    ['going out takes pot and hands', {},                    0, '8C | KS',           '',       '8C>N',           [61, 39], 0],
    ['or only the pot',               { losersPay: false },  0, '8C | KS',           '',       '8C>N',           [51, 49], 0],
    ['a partner does not pay',        {},                    2, '8C | AD | KS | AC', '',       '8C>N',           [104, 96], 0],
    ['fines go with the pot',         { ...FINE, losersPay: false }, 0, 'KS | 8C',   '',       'end 8C>N',       [45, 55], 0],
    ['blocked: fines, and no hands',  FINE,                  0, 'KS | AD',           '',       'end end',        [45, 48], 7],
    ['a corner takes from the pot',   { cornerReward: 1 },   0, 'AS 8C | AD',        CORNER,   'AS>NE',          [50, 49], 1],
    ['or all that it holds',          { cornerReward: 9 },   0, 'AS 8C | AD',        CORNER,   'AS>NE',          [51, 49], 0],
    ['undo returns just that',        { cornerReward: 9 },   0, 'AS 8C | AD',        CORNER,   'AS>NE undo',     [49, 49], 2],
    ['also when it was nothing',      { cornerReward: 0 },   0, 'AS 8C | AD',        CORNER,   'AS>NE undo',     [49, 49], 2],
    ['a stack may go below 0',        { startingChips: 2 },  0, '8C | KS',           '',       '8C>N',           [13, -9], 0],
  ])('%s', (_, changes, teams, hands, piles, moves, totals, pot) => {
    const rules = { preset: 'chips', ...changes };
    expect(play({ rules, teams, hands, piles, moves })).toMatchObject({ totals, pot });
  });

  test('a result explains every chip, and comes only with the end of the round', () => {
    const setup = { rules: { preset: 'chips', ...FINE }, hands: 'KS | 8C' };
    expect(resultOf(play({ ...setup, moves: 'end' }))).toBeNull();
    const { payments, ...result } = resultOf(play({ ...setup, moves: 'end 8C>N' }));
    expect(result).toEqual({ ended: 'out', out: 1, hands: [['KS'], []] });
    expect(payments.map(({ seat, reason, amount }) => `${seat} ${reason} ${amount}`)).toEqual([
      '0 ante -1',
      '1 ante -1',
      '0 pass -1',
      '0 fine -3',
      '0 hand -10',
      '1 pot 16',
    ]);
  });

  test('a fine shows in no view before the round ends', () => {
    const after = (hands) => play({ rules: { preset: 'chips', ...FINE }, hands, moves: 'end' });
    expect(viewOf(after('KS | 8C'), 1)).toEqual(viewOf(after('2D | 8C'), 1));
  });
});

describe('the end of a game', () => {
  const WON = { hands: '8C | KS', moves: '8C>N' };
  const LOST = { hands: 'KS | 8C', moves: 'end 8C>N' };
  const BLOCKED = { hands: 'AS | AD', moves: 'end end' };
  const CHIPS = { preset: 'chips' };

  // biome-ignore format: a table
  test.each([
    ['short of the target',        { target: 11 },                  [WON],                   [0, 10],  null],
    ['on the target',              { target: 20 },                  [WON, WON],              [0, 20],  [0]],
    ['the target before `rounds`', { target: 10, rounds: 3 },       [LOST],                  [10, 0],  [1]],
    ['`rounds` before the target', { rounds: 2 },                   [WON, BLOCKED],          [1, 11],  [0]],
    ['a shared win',               { rounds: 2 },                   [WON, LOST],             [10, 10], [0, 1]],
    ['49 rounds',                  { target: 1000 },                Array(49).fill(BLOCKED), [49, 49], null],
    ['50 rounds',                  { target: 1000 },                Array(50).fill(BLOCKED), [50, 50], [0, 1]],
    ['chips have no target',       { ...CHIPS, target: 1 },         [WON],                   [61, 39], null],
    ['one chip left',              { ...CHIPS, startingChips: 12 }, [WON],                   [23, 1],  null],
    ['none left',                  { ...CHIPS, startingChips: 11 }, [WON],                   [22, 0],  [0]],
    ['none left in mid-round',     { ...CHIPS, startingChips: 1 },  [{ ...WON, moves: '' }], [0, 0],   null],
    ['a pot carries over',         CHIPS,                           [BLOCKED, WON],          [63, 37], null],
    ['a last pot goes to nobody',  { ...CHIPS, rounds: 1 },         [BLOCKED],               [48, 48], [0, 1]],
  ])('%s', (_, rules, rounds, totals, winners) => {
    expect(play({ rules }, rounds)).toMatchObject({ totals, winners });
  });

  test('the sheet holds the totals after each finished round', () => {
    expect(play({}, [WON, LOST, { ...WON, moves: '' }]).sheet).toEqual([
      [0, 10],
      [10, 10],
    ]);
  });

  test.each([
    ['in a round', null, [WON, { ...WON, moves: '' }], 2],
    ['between rounds', 5, [WON, WON], 3],
    ['when it already was the last', 1, [WON], 1],
  ])('calling the last round %s', (_, rounds, played, expected) => {
    expect(callLastRound(play({ rules: { rounds } }, played)).rules.rounds).toBe(expected);
  });
});

describe('the pot, and wins', () => {
  const FINE = { mustPlay: 'none', withheldKingPenalty: 3 };
  const REWARD = { cornerReward: 9 };
  const CORNER = `NE: ${KING_TO_TWO}`;

  // biome-ignore format: a table
  test.each([
    ['boxed',  'paying in costs nobody',        {},     0, '8C | AD',           '',     'end',        [0, 0], 3, null],
    ['boxed',  'a partner does not pay',        {},     2, '8C | AD | 2S | AC', '',     '8C>N',       [6, 0], 0, null],
    ['boxed',  'blocked: the fines stay',       FINE,   0, 'KS | AD',           '',     'end end',    [0, 0], 7, null],
    ['boxed',  'a corner scores from the pot',  REWARD, 0, 'AS 8C | AD',        CORNER, 'AS>NE',      [2, 0], 0, null],
    ['boxed',  'undo puts it back',             REWARD, 0, 'AS 8C | AD',        CORNER, 'AS>NE undo', [0, 0], 2, null],
    ['boxed',  'the highest wins',              { target: 4 }, 0, 'AD | 8C',    '',     'end 8C>N',   [0, 4], 0, [1]],
    ['simple', 'no fine and no fee',            FINE,   0, 'KS | 8C',           '',     'end 8C>N',   [0, 1], 0, null],
    ['simple', 'no reward',                     REWARD, 0, 'AS | AD',           CORNER, 'AS>NE',      [1, 0], 0, null],
    ['simple', 'nobody wins a blocked round',   { rounds: 1 }, 0, '7C | AD',    '',     'end end',    [0, 0], 0, [0, 1]],
  ])('%s: %s', (preset, _, changes, teams, hands, piles, moves, totals, pot, winners) => {
    const rules = { preset, ...changes };
    expect(play({ rules, teams, hands, piles, moves })).toMatchObject({ totals, pot, winners });
  });
});

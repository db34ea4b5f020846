import { describe, expect, test } from 'vitest';
import { PRESETS, resolveRules } from '../src/index.ts';
import { joinRecords, recordGame, recordRound, roundAlone } from '../src/records/index.ts';
import { gameSchema } from '../src/schemas/index.ts';
import { play, verdict } from './table.ts';

const ON = { playOut: true, jokers: true };

// biome-ignore format: a table
test.each([
  ['a card fits',               {},                   '8C 2C', '',      '',   'end',            'must-play'],
  ['a king has a corner',       {},                   'KC 2C', '',      '',   'end',            'must-play'],
  ['there is a gap',            {},                   '7C 2C', 'W:',    '',   'end',            'must-play'],
  ['the move was undone',       {},                   '8C 2C', '',      '',   '8C>N undo end',  'must-play'],
  ['the last card was drawn',   {},                   '8C 2C', '',      'AS', 'end end end',    'must-play'],
  ['the rule is off',           { playOut: false },   '8C 2C', '',      '',   'end',            'ok'],
  ['a card is left to draw',    {},                   '8C 2C', '',      'AS', 'end',            'ok'],
  ['the turn began by drawing', { draw: 'start' },    '8C 2C', '',      'AS', 'end',            'ok'],
  ['another card was played',   {},                   '8C 4D', '',      '',   '4D>E end',       'ok'],
  ['a pile was moved',          {},                   '8C 2C', 'W: 4H', '',   'W>E end',        'ok'],
  ['only a pile could move',    {},                   '7C 2C', 'W: 4H', '',   'end',            'ok'],
  ['only a joker fits',         {},                   '* 2C',  '',      '',   'end',            'ok'],
])('ending a turn when %s', (_, changes, hand, piles, stock, moves, expected) => {
  const rules = { ...ON, ...changes };
  expect(verdict({ rules, hands: `${hand} | AD`, piles, stock, moves })).toBe(expected);
});

test('a round in which no card fits is still blocked', () => {
  expect(play({ rules: ON, hands: '7C | AD', moves: 'end end' }).round.ending.ended).toBe(
    'blocked',
  );
});

test.each(PRESETS)(
  'a new game of %s is played out, and its record only if it says so',
  (preset) => {
    expect(resolveRules({ preset }, 2).playOut).toBe(true);
    expect(play({ rules: { preset }, hands: '8C | AD' }).rules.playOut).toBe(false);
  },
);

describe.each([
  [{}, false],
  [{ playOut: false }, false],
  [{ playOut: true }, true],
])('what was stored with %j', (named, expected) => {
  const game = play({ hands: '8C | AD' });
  const { playOut: _, ...others } = game.rules;
  const stored = { ...game, rules: { ...others, ...named } };

  test('goes on as it began', () => {
    expect(gameSchema.parse(stored).rules.playOut).toBe(expected);
  });

  test('is downloaded with the rule named', () => {
    const record = recordGame(stored, ['A', 'B'], [recordRound(game.round)]);
    expect(joinRecords([record]).rules.playOut).toBe(expected);
    expect(roundAlone(record, 1).rules.playOut).toBe(expected);
  });
});

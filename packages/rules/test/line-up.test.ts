import { t } from '@kings-corner/messages';
import { describe, expect, test } from 'vitest';
import { dealNextRound, lineUpProblem, resolveRules, seededRandom } from '../src/index.ts';
import {
  joinRecords,
  recordGame,
  recordRound,
  replayRecord,
  roundAlone,
} from '../src/records/index.ts';
import { play, record } from './table.ts';

/** Seat 3 dealt and seat 0 went out, which leaves the totals 0, 1, 2 and 10. */
const FOUR = { hands: '8C | 2D | 2C 2H | KS', moves: '8C>N' };

const next = (setup, leaving, joining) =>
  dealNextRound(play(setup), seededRandom(1), { leaving, joining });

// biome-ignore format: a table
test.each([
  // leaving  joining  totals              dealer  rounds missed
  [[],        0,       [0, 1, 2, 10],      0,      []],
  [[],        1,       [0, 1, 2, 10, 10],  4,      [0, 0, 0, 0, 1]],
  [[0],       0,       [1, 2, 10],         0,      [0, 0, 0]],
  [[3],       0,       [0, 1, 2],          0,      [0, 0, 0]],
  [[1, 3],    2,       [0, 2, 2, 2],       2,      [0, 0, 1, 1]],
])('seats %j leave and %i join', (leaving, joining, totals, dealer, roundsMissed) => {
  const game = next(FOUR, leaving, joining);
  expect(game).toMatchObject({ totals, sheet: [totals], roundsMissed, round: { deal: { dealer } } });
  expect([game.seating.players, game.round.hands.length]).toEqual([totals.length, totals.length]);
});

test('the deal passes over a seat that has closed', () => {
  const setup = { hands: '2D | 8C | 2C | KS', moves: '8C>N', dealer: 0 };
  expect(next(setup, [1], 0)).toMatchObject({ totals: [1, 1, 10], round: { deal: { dealer: 1 } } });
});

test.each([
  ['chips', [60 + 6 - 1, 48 - 1, 47 - 1, 39 - 1, 39 - 1], 5],
  ['boxed', [8, 0, 0, 0, 0], 5],
  ['simple', [1, 0, 0, 0, 0], 0],
])('under %s a newcomer starts on the worst total, and pays the ante', (preset, totals, pot) => {
  expect(next({ ...FOUR, rules: { preset } }, [], 1)).toMatchObject({ totals, pot });
});

test('the pot stays when a player leaves, and the options when one joins', () => {
  const blocked = { rules: { preset: 'chips' }, hands: '7C | 7S | 7D', moves: 'end end end' };
  expect(next(blocked, [0], 0).pot).toBe(6 + 2);
  const two = { rules: { preset: 'family', playOut: true }, hands: '8C | 2D', moves: '8C>N' };
  expect(next(two, [], 1).rules).toEqual(resolveRules({ preset: 'family' }, 2));
});

// biome-ignore format: a table
test.each([
  [4, 2, {},               [],     0, null],
  [4, 2, {},               [0],    1, 'partners-keep-seats'],
  [2, 0, {},               [0],    0, 'player-count'],
  [2, 0, {},               [0, 1], 2, 'player-count'],
  [2, 0, {},               [0],    1, null],
  [8, 0, {},               [],     1, 'player-count'],
  [4, 0, { handSize: 10 }, [],     1, 'hand-too-large'],
  [7, 0, { handSize: 10 }, [6],    0, 'hand-too-large'],
  [6, 0, { handSize: 8 },  [],     2, null],
])('%i players in %i teams with %j, as %j leave and %i join: %s', (players, teams, changes, leaving, joining, problem) => {
  const rules = resolveRules({ preset: 'classic', ...changes }, players);
  expect(lineUpProblem({ rules, seating: { players, teams } }, { leaving, joining })).toBe(problem);
});

describe('in a record', () => {
  const THREE = { hands: '8C | 2D | 2C', moves: '8C>N' };
  const NAMES = ['Seat 0', 'Seat 3', 'New'];
  const replay = (second, setup = {}) =>
    replayRecord(JSON.stringify(record(setup, [FOUR, second])));

  test('each round names who played it, and the score sheet follows the names', () => {
    const { players, rounds } = replay({ ...THREE, players: NAMES, totals: [0, 10, 10] });
    expect(rounds.map((round) => round.players.length)).toEqual([4, 3]);
    expect(players).toEqual(NAMES);
    expect(rounds[1].game).toMatchObject({
      sheet: [
        [0, 10, 10],
        [0, 11, 11],
      ],
      roundsMissed: [0, 0, 1],
    });
  });

  test('partners may change, and their totals are taken as given', () => {
    const { rounds } = replay(
      { ...FOUR, players: ['A', 'B', 'C', 'D'], totals: [5, 6] },
      { teams: 2 },
    );
    expect(rounds[1].game.sheet).toEqual([
      [0, 11],
      [5, 17],
    ]);
  });

  test('a download that starts at a round with totals is scored from nothing', () => {
    const retried = record({ ...FOUR, totals: [9, 9, 9, 9] });
    const text = JSON.stringify({ ...retried, endedAt: '2026-01-02T03:04:05.000Z' });
    expect(replayRecord(text).rounds[0].game).toEqual(play(FOUR));
  });

  // biome-ignore format: a table
  test.each([
    [{ players: NAMES },                    {},           'rounds[1].totals must be given when the number of players changes'],
    [{ players: NAMES, totals: [0, 0] },    {},           'rounds[1].totals must hold 3 totals, one for each team'],
    [{ players: NAMES, totals: [0, '1'] },  {},           'rounds[1].totals[1] must be a whole number'],
    [{ players: NAMES, totals: 0 },         {},           'rounds[1].totals must be a list with one total for each team'],
    [{ players: NAMES, totals: [0, 0] },    { teams: 2 }, 'rounds[1].players cannot change in number when there are partners'],
    [{ players: ['A'] },                    {},           'rounds[1].players must be a list of 2 to 8 names'],
    [{},                                    {},           'rounds[1].hands must hold 4 hands, one for each player'],
    [{ players: [...'ABCDE'] },             { rules: { handSize: 12 } }, 'rules.handSize must be at most 9 with 5 players'],
  ])('a later round with %j in a game with %j is refused', (fields, setup, reason) => {
    const { fault } = replay({ ...THREE, ...fields }, setup);
    expect(t(`records.${fault.code}`, fault)).toBe(reason);
  });

  describe('that the product writes', () => {
    const rules = { twoPacksFrom: 4 };
    const changed = { ...THREE, players: NAMES, totals: [0, 10, 10] };
    const { rounds } = replayRecord(JSON.stringify(record({ rules }, [FOUR, changed, THREE])));
    const stored = rounds.map(({ game, players }) =>
      recordGame(game, players, [recordRound(game.round)]),
    );
    const joined = joinRecords(stored);

    test('rounds join into the game that they were', () => {
      expect(replayRecord(JSON.stringify(joined)).rounds).toEqual(rounds);
      expect(joined.rounds.map(({ players, totals }) => [players, totals])).toEqual([
        [undefined, undefined],
        [NAMES, [0, 10, 10]],
        [undefined, undefined],
      ]);
    });

    test('a round alone keeps its number and its players', () => {
      const alone = (number) => replayRecord(JSON.stringify(roundAlone(joined, number))).rounds;
      expect(alone(1)).toMatchObject([{ number: 1, players: rounds[0].players }]);
      expect(alone(3)).toMatchObject([{ number: 3, players: NAMES, game: { totals: [0, 1, 1] } }]);
      expect([0, 4, Number.NaN].map((number) => roundAlone(joined, number))).toEqual([
        null,
        null,
        null,
      ]);
    });

    test('a seat is a computer’s only in the rounds that a computer played', () => {
      const mixed = joinRecords(stored.with(1, { ...stored[1], computers: [1] }));
      const replayed = replayRecord(JSON.stringify(mixed)).rounds;
      expect(replayed.map(({ computers }) => computers)).toEqual([[], [1], []]);
      expect([2, 3].map((number) => roundAlone(mixed, number).computers)).toEqual([[1], undefined]);
    });

    test('the date is that of the last round, and a label that cannot be read is ignored', () => {
      const endedAt = '2026-01-02T03:04:05.000Z';
      const dated = joinRecords([stored[0], { ...stored[1], endedAt }]);
      expect(replayRecord(JSON.stringify(dated)).endedAt).toBe(endedAt);
      const garbled = replayRecord(
        JSON.stringify({ ...dated, endedAt: 'soon', firstRound: 'one' }),
      );
      expect([garbled.endedAt, garbled.rounds[0].number]).toEqual([null, 1]);
    });
  });
});

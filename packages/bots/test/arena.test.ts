import { END, resolveRules, sum } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { CoachTrial, normalAgainstHard } from '../../../tools/arena/coach.ts';
import { readFlags } from '../../../tools/arena/flags.ts';
import { interval, playMatch } from '../../../tools/arena/match.ts';
import { PLAYERS } from '../../../tools/arena/players.ts';
import { playRandomRounds } from '../../../tools/arena/random-rules.ts';

function shares(bot, against, games, seed = 71) {
  const rules = resolveRules({ preset: 'classic' }, 2);
  return [...playMatch({ rules, seating: { players: 2, teams: 0 }, bot, against, games, seed })];
}

test('rounds under random rules end with no illegal move and no stall', () => {
  const games = [...playRandomRounds(100, PLAYERS, 72)];
  expect(games.filter(({ round }) => round.ending)).toHaveLength(100);
});

test.each([
  ['normal', 'easy', 30],
  ['clever', 'normal', 100],
  ['hard', 'clever', 30],
  ['hard', 'normal', 10],
])('%s beats %s', (bot, against, games) => {
  const [low] = interval(sum(shares(PLAYERS[bot], PLAYERS[against], games)), games);
  expect(low).toBeGreaterThan(0.5);
});

test('the coach faults Normal and seldom Hard, and its findings stand a second look', () => {
  const trial = new CoachTrial();
  const rounds = normalAgainstHard(73);
  for (let seed = 1; seed <= 4; seed += 1) trial.add(rounds.next().value, seed, 30);
  const share = (cases) => cases.filter(Boolean).length / cases.length;
  expect(trial.found).toContain(true);
  expect(share(trial.held)).toBeGreaterThan(0.8);
  expect(share(trial.hardFaulted)).toBeLessThan(0.15);
});

test('a seed repeats its games', () => {
  const run = (seed) => shares(PLAYERS.easy, PLAYERS.easy, 10, seed);
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

test('the measured player takes each seat in turn', () => {
  const seats = [];
  const spy = (view) => {
    if (view.roundNumber === 1 && view.turns.length <= 2) seats.push(view.seat);
    return PLAYERS.normal(view);
  };
  shares(spy, PLAYERS.easy, 4);
  expect(seats).toEqual([0, 1, 0, 1]);
});

test.each([
  ['an illegal move', () => [{ kind: 'pile', from: 'NE', to: 'N' }, END], 'NE>N: corner-stays'],
  ['a stall', () => [], 'The round has stalled'],
])('the referee reports %s', (_, bot, message) => {
  expect(() => shares(bot, bot, 1)).toThrow(message);
});

test("the interval is Wilson's", () => {
  expect(interval(50, 100).map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962']);
  expect(interval(10, 10).map((end) => end.toFixed(4))).toEqual(['0.7225', '1.0000']);
});

test.each([
  ['--games 0', '--games must be a whole number from 1 to 1000000, not "0"'],
  ['--seed 1e3', '--seed must be a whole number'],
  [
    '--bot expert',
    '--bot must be one of easy, normal, clever, hard, hint, hold-back, random, not "expert"',
  ],
  ['--preset house', '--preset must be one of classic, family, chips, pool'],
  ['--players 9', '--players must be a whole number from 2 to 8'],
  ['--teams 2', '--teams needs --players'],
  ['--players 5 --teams 2', '5 players cannot form 2 teams of partners'],
  ['--random-rules 5 --games 5', '--games does not go with --random-rules'],
  ['--coach 5 --daily 5', '--daily does not go with --coach'],
  ['--daily 5 --seed 5', '--seed does not go with --daily'],
  ['--fast', "Unknown option '--fast'"],
])('the arena refuses %s', (args, message) => {
  expect(() => readFlags(args.split(' '))).toThrow(message);
});

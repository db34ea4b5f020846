import { deepStrictEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { END, range, resolveRules, seededRandom, startGame } from '@kings-corner/rules';
import { recordGame, recordRound, replayRecord, stepsOf } from '@kings-corner/rules/records';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAYERS } from '../../../tools/arena/players.ts';
import { playRound } from '../../../tools/arena/referee.ts';
import { after, anyTable, randomGame } from '../../rules/test/random-play.ts';
import { record } from '../../rules/test/table.ts';
import { coachRound } from '../src/learned.ts';
import { afterTurn, QUEEN, spell, withHiddenCardsSwapped } from './positions.ts';

const findingsOf = (round, seat) => coachRound(round, seat).findings;

const firstRound = (json) => replayRecord(JSON.stringify(json)).rounds[0];
const replayOf = (game) =>
  firstRound(recordGame(game, range(game.seating.players).map(String), [recordRound(game.round)]));
const told = ({ turn, step, played, line, reason }) =>
  `${turn} ${step}: [${spell(line)}] not [${spell(played)}], ${Object.values(reason).join(' ')}`;

const stock = '2C 2D 3C 3D 4C 4D 5D 5H 6D 6H 7D 7H 8D 8H 9C 9D TC TD';
const queenAnd = (moves) => ({ ...QUEEN, moves: `${QUEEN.moves} ${moves}` });

test('in the worked example, player two could have gone out on their first turn', () => {
  const file = new URL('../../rules/test/cases/worked-example-alone.json', import.meta.url);
  const round = firstRound(JSON.parse(readFileSync(file, 'utf8')));
  const finding = findingsOf(round, 1).find(({ reason }) => reason.code === 'out');
  expect(finding).toMatchObject({ turn: 1, step: 7 });
  expect(finding.line.reduce(after, stepsOf(round)[7].before).round.ending.out).toBe(1);
});

test.each([
  ['a queen that opened a corner', queenAnd('QS>NE end'), ['1 4: [] not [QS>NE], blocks QS']],
  ['nothing in a move that was undone', queenAnd('QS>NE undo end'), []],
  ['nothing in a turn that is not over', queenAnd('QS>NE'), []],
  ['a way out', { hands: '8C 7D | AS', moves: '8C>N end' }, ['1 0: [8C>N 7D>N] not [8C>N], out']],
  [
    'a king that was kept too long',
    { hands: 'KH 7C 7S | 8C', moves: 'end 8C>N', stock },
    ['1 0: [KH>NE] not [], costly KH 10'],
  ],
  [
    'a fine',
    { stock, rules: { withheldKingPenalty: 20 }, hands: 'KH 7C 7S | 2S 4S 6S', moves: 'end' },
    ['1 0: [KH>NE] not [], fine'],
  ],
])('the coach finds %s', (_, setup, expected) => {
  expect(findingsOf(firstRound(record(setup)), 0).map(told)).toEqual(expected);
});

test.each([
  ['a queen that was kept', queenAnd('end'), { choices: 1, sound: 1 }],
  ['no queen that was played', queenAnd('QS>NE end'), { choices: 1, sound: 0 }],
  ['no turn without a choice', { hands: '7C 7S | AS', moves: 'end' }, { choices: 0, sound: 0 }],
])('the coach praises %s', (_, setup, expected) => {
  expect(coachRound(firstRound(record(setup)), 0)).toMatchObject(expected);
});

test('a player who is far behind is judged as one who is level', () => {
  const round = firstRound(record(queenAnd('QS>NE end')));
  const behind = { ...round, dealt: { ...round.dealt, totals: [24, 0] } };
  expect(findingsOf(behind, 0)).toHaveLength(1);
  expect(findingsOf(behind, 0)).toEqual(findingsOf(round, 0));
});

test('passing every turn is faulted, the costliest turns first', () => {
  const random = seededRandom(1);
  const dealt = startGame(
    resolveRules({ preset: 'classic', playOut: false }, 2),
    { players: 2, teams: 0 },
    random,
  );
  const round = replayOf(playRound(dealt, [() => [END], PLAYERS.normal], random));
  const { findings } = coachRound(round, 0);
  const costs = findings.map(({ cost }) => cost);
  expect(costs).toHaveLength(3);
  expect(costs).toEqual([...costs].sort((a, b) => b - a));
});

test('under any rules a finding is a legal turn, and swapping the unseen cards does not change it', () => {
  const findings = fc.sample(anyTable, { seed: 61, numRuns: 6 }).flatMap((table, seed) => {
    const round = replayOf(randomGame(table).find((game) => game.round.ending));
    const steps = stepsOf(round);
    return findingsOf(round, 0).map((finding) => {
      const { before } = steps[finding.step];
      const goesOut = finding.reason.code === 'out';
      afterTurn(before, goesOut ? finding.line : [...finding.line, END]);

      // The same turn, at the start of a round that goes on otherwise.
      const dealt = withHiddenCardsSwapped(before, seededRandom(seed));
      const [again] = findingsOf({ dealt, actions: [...finding.played, END] }, 0);
      deepStrictEqual(again, { ...finding, turn: 1, step: 0 });
      return finding;
    });
  });
  expect(findings.length).toBeGreaterThan(5);
});

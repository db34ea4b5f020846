import { readFileSync } from 'node:fs';
import { activeSeat, range, sum } from '@kings-corner/rules';
import { recordGame, recordRound, replayRecord, stepsOf } from '@kings-corner/rules/records';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, anyTable, randomGame } from '../../rules/test/random-play.ts';
import { record } from '../../rules/test/table.ts';
import { reviewRound } from '../src/index.ts';
import { spell } from './positions.ts';

const firstRound = (json) => replayRecord(JSON.stringify(json)).rounds[0];

test('in the worked example, player two could have gone out on their first turn', () => {
  const file = new URL('../../rules/test/cases/worked-example-alone.json', import.meta.url);
  const round = firstRound(JSON.parse(readFileSync(file, 'utf8')));
  const [finding, ...others] = reviewRound(round, 1);
  expect(finding).toMatchObject({ kind: 'missed-out', turn: 1, step: 7 });
  expect(finding.line.reduce(after, stepsOf(round)[7].before).round.ending.out).toBe(1);
  expect(others).toEqual([]);
  expect(reviewRound(round, 2)).toEqual([]);
});

const PILE_MOVE = 'W: 4H';
test.each([
  [
    'a way out, once',
    { hands: '8C | AS', stock: '7D AC', moves: 'end end end' },
    ['missed-out 1 0: 8C>N'],
  ],
  [
    'a way out from before an undo',
    { hands: '8C 7D | AS', moves: '8C>N undo end' },
    ['missed-out 1 0: 8C>N 7D>N'],
  ],
  ['nothing in a turn that is not over', { hands: '8C 7D | AS', moves: '8C>N' }, []],
  [
    'a pile move',
    { hands: '8C 7C 7S | AS', piles: PILE_MOVE, moves: '8C>N end' },
    ['missed-pile-move 1 1: W>E 7S>W'],
  ],
  [
    'nothing when cards were held back too',
    { hands: '8C 7C 7S | AS', piles: PILE_MOVE, moves: 'end' },
    [],
  ],
  [
    'a king that was caught in the hand',
    { hands: 'KH 7C | 8C 7D 6S', moves: 'end 8C>N 7D>N 6S>N' },
    ['costly-card-kept 1 0: KH>NE'],
  ],
  [
    'nothing for a king that cost nothing',
    { teams: 2, hands: 'KH 7C | AS | 8C | AC', moves: 'end end 8C>N' },
    [],
  ],
  [
    'nothing for a jack kept with no warning',
    { rules: { cardValues: 'faceValue' }, hands: 'JC 7C | 8C 7D 6S', moves: 'end 8C>N 7D>N 6S>N' },
    [],
  ],
  [
    'a jack kept when an opponent had one card',
    { rules: { cardValues: 'faceValue' }, hands: 'JC 7C | 8C', moves: 'end 8C>N' },
    ['costly-card-kept 1 0: JC>S'],
  ],
])('the review finds %s', (_, setup, expected) => {
  const findings = reviewRound(firstRound(record(setup)), 0);
  expect(
    findings.map(({ kind, turn, step, line }) => `${kind} ${turn} ${step}: ${spell(line)}`),
  ).toEqual(expected);
});

test('every finding is a line that the player could have played', () => {
  const counts = fc.sample(anyTable, { seed: 61, numRuns: 60 }).flatMap((table) => {
    const game = randomGame(table).find(({ round }) => round.ending);
    const seats = range(game.seating.players);
    const round = firstRound(recordGame(game, seats.map(String), [recordRound(game.round)]));
    return seats.map((seat) => {
      const findings = reviewRound(round, seat);
      for (const { kind, step, line } of findings) {
        const { before } = stepsOf(round)[step];
        expect(activeSeat(before)).toBe(seat);
        expect(line.length).toBeGreaterThan(0);
        expect(line.reduce(after, before).round.ending?.out === seat).toBe(kind === 'missed-out');
      }
      return findings.length;
    });
  });
  expect(sum(counts)).toBeGreaterThan(30);
});

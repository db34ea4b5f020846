import { replayRecord } from '@kings-corner/rules/records';
import { expect, test } from 'vitest';
import { record } from '../../rules/test/table.ts';
import { coachRound, pointsLost } from '../src/learned.ts';

function roundWith(moves, rules = {}) {
  const json = record({ hands: '8C 7D | AS', moves, rules });
  return replayRecord(JSON.stringify(json)).rounds[0];
}

test('under classic rules the points lost are what the coach’s findings cost', () => {
  const round = roundWith('8C>N end');
  const [{ cost }] = coachRound(round, 0).findings;
  expect(cost).toBeGreaterThan(0);
  expect([pointsLost(round, 0), pointsLost(round, 1)]).toEqual([expect.closeTo(cost), 0]);
  expect(pointsLost(roundWith('8C>N 7D>N'), 0)).toBe(0);
});

test('where only wins count, a fault costs as many times more points as a round is worth', () => {
  const round = roundWith('8C>N end', { scoring: 'wins' });
  const [{ cost }] = coachRound(round, 0).findings;
  expect(pointsLost(round, 0)).toBeGreaterThan(2 * cost);
});

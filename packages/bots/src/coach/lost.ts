import { CLASSIC, sum } from '@kings-corner/rules';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { stakeOf } from '../hard/outlook.ts';
import { judgeTurn, turnsPlayed } from './review.ts';

/** What all of a seat's faulted turns cost, in the points of `classic` for two, whatever the rules. */
export function pointsLost(round: ReplayedRound, seat: number): number {
  const costs = turnsPlayed(round, seat).map((turn) => {
    const verdict = judgeTurn(turn);
    if (verdict.grade !== 'fault') return 0;
    const usual = stakeOf({ ...turn.view, rules: CLASSIC, seating: { players: 2, teams: 0 } });
    return (verdict.finding.cost * usual) / stakeOf(turn.view);
  });
  return sum(costs);
}

import { CLASSIC, sum } from '@kings-corner/rules';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { stakeOf } from '../hard/stakes.ts';
import { judgeTurn, turnsPlayed } from './review.ts';

/** What all of a seat's faulted turns cost, in the points of `classic` for two, whatever the rules. */
export function pointsLost(round: ReplayedRound, seat: number): number {
  const costs = turnsPlayed(round, seat).map((turn) => {
    const verdict = judgeTurn(turn);
    if (verdict.grade !== 'fault') return 0;
    return verdict.finding.cost / stakeOf(turn.view.rules, turn.view.seating);
  });
  return sum(costs) * stakeOf(CLASSIC, { players: 2, teams: 0 });
}

import { type Ending, type Payment, type Rules, seatsOf } from '@kings-corner/rules';
import { counted, listed } from './grammar.ts';
import { type Cast, isOwnTeam, seatName, teamName } from './people.ts';

export function roundHeadline(cast: Cast, { out }: Ending): string {
  return out === null ? 'Nobody could go out' : `${seatName(cast, out)} went out`;
}

export function gameHeadline(cast: Cast, winners: readonly number[]): string {
  const names = winners.map((team) => teamName(cast, team));
  if (winners.length > 1) return `A shared win: ${listed(names)}`;
  const isPlural = winners.some(
    (team) => isOwnTeam(cast, team) || seatsOf(cast.seating, team).length > 1,
  );
  return `${names.join()} ${isPlural ? 'win' : 'wins'}!`;
}

/** What `times` payments of one kind were for. */
export function paymentReason(rules: Rules, reason: Payment['reason'], times: number): string {
  const reasons: Record<Payment['reason'], string> = {
    ante: 'Paid in at the deal',
    pass: `${counted(times, 'turn')} with no card played`,
    corner: `Completed ${counted(times, 'corner')}`,
    fine: `Held back a king, at ${rules.withheldKingPenalty} a king each turn`,
    hand: 'Cards left',
    pot: 'Took the pot',
  };
  return reasons[reason];
}

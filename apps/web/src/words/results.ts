import {
  type Card,
  cardValue,
  type Ending,
  itemAt,
  type Payment,
  type Rules,
  seatsOf,
  teamOf,
} from '@kings-corner/rules';
import { counted, listed } from './grammar.ts';
import { type Cast, isOwnTeam, seatName, teamName } from './people.ts';

export function roundHeadline(cast: Cast, { out }: Ending): string {
  return out === null ? 'Nobody could go out' : `${seatName(cast, out)} went out`;
}

export function roundVerdict(cast: Cast, { out }: Ending): string {
  if (out === null) return 'The stock ran out, and everyone passed.';
  return `${teamWins(cast, teamOf(cast.seating, out))} the round.`;
}

/** How a hand adds up, as in "10 + 3 × 1". */
export function handWorking(rules: Rules, hand: readonly Card[]): string {
  const values = hand.map((card) => cardValue(rules, card));
  return [...new Set(values)]
    .map((value) => {
      const times = values.filter((other) => other === value).length;
      return times === 1 ? `${value}` : `${times} × ${value}`;
    })
    .join(' + ');
}

function teamWins(cast: Cast, team: number): string {
  const isPlural = isOwnTeam(cast, team) || seatsOf(cast.seating, team).length > 1;
  return `${teamName(cast, team)} ${isPlural ? 'win' : 'wins'}`;
}

export function gameHeadline(cast: Cast, winners: readonly number[]): string {
  if (winners.length === 1) return `${teamWins(cast, itemAt(winners, 0))}!`;
  return `A shared win: ${listed(winners.map((team) => teamName(cast, team)))}`;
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

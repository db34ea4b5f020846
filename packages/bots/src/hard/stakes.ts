// What Hard plays for: its team's lead over the average other team, by the end of the round.
import {
  cardValue,
  isKing,
  lowestWins,
  NATURALS,
  type Rules,
  type Seating,
  sum,
  teamCount,
} from '@kings-corner/rules';

/** About how many cards a player is caught with. */
const CARDS_LEFT = 3;

/** In the table's points, chips or wins. */
export function leadOf(rules: Rules, totals: readonly number[], team: number): number {
  const own = totals[team] ?? 0;
  const others = (sum(totals) - own) / (totals.length - 1);
  return lowestWins(rules) ? others - own : own - others;
}

/** About how far a round puts its winner ahead. It is the network's unit, so all rules are alike to it. */
export function stakeOf(rules: Rules, seating: Seating): number {
  const values = NATURALS.map((card) => cardValue(rules, card) * (isKing(card) ? 0.1 : 1));
  const hand = (CARDS_LEFT * sum(values)) / values.length;
  const chips = rules.ante + rules.passFee * CARDS_LEFT + (rules.losersPay ? hand : 0);
  const teamSize = seating.players / teamCount(seating);
  const stakes = {
    points: hand * teamSize,
    chips: chips * seating.players,
    pot: chips * seating.players,
    wins: 1,
  };
  return Math.max(stakes[rules.scoring], 1);
}

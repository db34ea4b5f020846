import {
  cardValue,
  isKing,
  MAX_ROUNDS,
  NATURALS,
  sum,
  teamCount,
  type View,
} from '@kings-corner/rules';

/** Each team's total, turned so that the lowest is best: its points, or minus its chips. */
export type Standings = readonly number[];

/** About how many cards a player is caught with. */
const CARDS_LEFT = 3;
/**
 * How far the totals may still swing, counted in lost rounds: a fixed part, and one that grows
 * with the square root of the rounds left.
 */
const SWING_AT_END = 0.35;
const SWING_PER_ROUND = 0.5;

export function standingsOf({ rules, totals }: View): Standings {
  return totals.map((total) => (rules.scoring === 'chips' ? -total : total));
}

/** About what losing a round costs a team. */
function stakeOf({ rules, seating }: View): number {
  const values = NATURALS.filter((card) => !isKing(card)).map((card) => cardValue(rules, card));
  const hand = (CARDS_LEFT * sum(values)) / values.length;
  const chips = rules.ante + rules.passFee + (rules.losersPay ? hand : 0);
  const each = rules.scoring === 'chips' ? Math.max(chips, 1) : hand;
  return (each * seating.players) / teamCount(seating);
}

/**
 * Gives a function that estimates a team's chance of winning the game from the standings after
 * this round. A lead counts for more, the fewer rounds are likely to follow.
 */
export function outlookFor(view: View, team: number): (standings: Standings) => number {
  const { rules, roundNumber } = view;
  const stake = stakeOf(view);
  const limit = rules.scoring === 'chips' ? 0 : rules.target;
  const mostRounds = (rules.rounds ?? MAX_ROUNDS) - roundNumber;
  return (standings) => {
    let worst = Number.NEGATIVE_INFINITY;
    for (const standing of standings) worst = Math.max(worst, standing);
    const rounds = Math.max(0, Math.min(mostRounds, (limit - worst) / stake));
    const swing = stake * (SWING_AT_END + SWING_PER_ROUND * Math.sqrt(rounds));
    const own = standings[team] ?? 0;
    let odds = 0;
    for (const standing of standings) odds += Math.exp((own - standing) / swing);
    return 1 / odds;
  };
}

import {
  cardValue,
  isKing,
  lowestWins,
  MAX_ROUNDS,
  NATURALS,
  type Rules,
  sum,
  teamCount,
  type View,
} from '@kings-corner/rules';

/** Each team's total, turned so that the lowest is best: its points, or minus what it has won. */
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
  return totals.map((total) => (lowestWins(rules) ? total : -total));
}

/** About how far a round puts its winner ahead of a team that loses it. */
export function stakeOf({ rules, seating }: View): number {
  const values = NATURALS.filter((card) => !isKing(card)).map((card) => cardValue(rules, card));
  const hand = (CARDS_LEFT * sum(values)) / values.length;
  const chips = rules.ante + rules.passFee + (rules.losersPay ? hand : 0);
  const teamSize = seating.players / teamCount(seating);
  const stakes = {
    points: hand * teamSize,
    chips: Math.max(chips, 1) * teamSize,
    pot: chips * (seating.players - teamSize),
    wins: 1,
  };
  return Math.max(stakes[rules.scoring], 1);
}

/** How far the team that is nearest to ending the game still has to go. */
function distanceToEnd({ scoring, target }: Rules, standings: Standings): number {
  let least = Number.POSITIVE_INFINITY;
  for (const standing of standings) {
    if (scoring === 'chips') least = Math.min(least, -standing);
    else least = Math.min(least, target + (scoring === 'points' ? -standing : standing));
  }
  return least;
}

/**
 * Gives a function that estimates a team's chance of winning the game from the standings after
 * this round. A lead counts for more, the fewer rounds are likely to follow.
 */
export function outlookFor(view: View, team: number): (standings: Standings) => number {
  const { rules, roundNumber } = view;
  const stake = stakeOf(view);
  const mostRounds = (rules.rounds ?? MAX_ROUNDS) - roundNumber;
  return (standings) => {
    const rounds = Math.max(0, Math.min(mostRounds, distanceToEnd(rules, standings) / stake));
    const swing = stake * (SWING_AT_END + SWING_PER_ROUND * Math.sqrt(rounds));
    const own = standings[team] ?? 0;
    let odds = 0;
    for (const standing of standings) odds += Math.exp((own - standing) / swing);
    return 1 / odds;
  };
}

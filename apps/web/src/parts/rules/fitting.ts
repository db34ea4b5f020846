// How high a target or a stack of chips should be for a game of the usual length.
import {
  CLASSIC,
  handsCount,
  type Preset,
  type Rules,
  resolveRules,
  sum,
} from '@kings-corner/rules';

export const AMOUNTS = ['target', 'startingChips'] as const;

export type Amount = (typeof AMOUNTS)[number];

interface Amounts {
  readonly points: number;
  readonly pot: number;
  readonly chips: number;
}

// biome-ignore format: a table
const BY_CARD_VALUES = {
  one:       { points: 25,  pot: 100, chips: 50 },
  kingsTen:  { points: 25,  pot: 100, chips: 50 },
  faceValue: { points: 100, pot: 250, chips: 150 },
  aces25:    { points: 250, pot: 500, chips: 250 },
  aces50:    { points: 250, pot: 500, chips: 300 },
};
const WHEN_CARDS_ARE_FREE: Amounts = { points: 25, pot: 50, chips: 50 };
const ROUNDS_TO_WIN = 3;

const ROUND_FIGURES = [25, 50, 100, 150, 250, 500];
const HIGHEST = 1000;

/** Scales the face-value amounts by the pack's total or by its highest card, whichever gives more. */
function forOwnValues(values: readonly number[]): Amounts {
  const scale = Math.max(sum(values) / sum(CLASSIC.customValues), Math.max(...values) / 25);
  const scaled = (amount: number): number =>
    ROUND_FIGURES.find((figure) => figure >= 0.8 * scale * amount) ?? HIGHEST;
  const { points, pot, chips } = BY_CARD_VALUES.faceValue;
  return { points: scaled(points), pot: scaled(pot), chips: scaled(chips) };
}

function byTheCards(rules: Rules, option: Amount): number {
  const { scoring, cardValues, customValues } = rules;
  if (option === 'target' && scoring === 'wins') return ROUNDS_TO_WIN;
  const counted = cardValues === 'custom' ? forOwnValues(customValues) : BY_CARD_VALUES[cardValues];
  const amounts = handsCount(rules) ? counted : WHEN_CARDS_ARE_FREE;
  if (option === 'startingChips') return amounts.chips;
  return scoring === 'pot' ? amounts.pot : amounts.points;
}

/** Rules that score like their preset keep its amount, which may depend on the number of players. */
export function fittingAmount(
  rules: Rules,
  option: Amount,
  preset: Preset,
  players: number,
): number {
  const usual = resolveRules({ preset }, players);
  const amount = byTheCards(rules, option);
  return amount === byTheCards(usual, option) && rules.scoring === usual.scoring
    ? usual[option]
    : amount;
}

/** An amount this many times too low ends a game at once, and one as much too high drags it out. */
const FAR = 4;

export function lengthWith(amount: number, fitting: number): 'tooShort' | 'tooLong' | 'fine' {
  if (amount * FAR <= fitting) return 'tooShort';
  return amount > fitting * FAR ? 'tooLong' : 'fine';
}

// Which options count under which others. The scoring, the editor and records all go by this.
import type { Rules } from './options.ts';

export function hasPot({ scoring }: Pick<Rules, 'scoring'>): boolean {
  return scoring === 'chips' || scoring === 'pot';
}

export function lowestWins({ scoring }: Pick<Rules, 'scoring'>): boolean {
  return scoring === 'points';
}

/** Whether the cards that are left when someone goes out cost anything. */
export function handsCount(rules: Rules): boolean {
  return rules.scoring === 'points' || (hasPot(rules) && rules.losersPay);
}

/** An option that is not listed always counts. */
const CONDITIONS: { readonly [Option in keyof Rules]?: (rules: Rules) => boolean } = {
  drawnKings: ({ draw }) => draw !== 'start',
  mustFillGaps: ({ mustPlay }) => mustPlay !== 'all',
  playOut: ({ mustPlay }) => mustPlay !== 'all',
  cardValues: handsCount,
  customValues: (rules) => handsCount(rules) && rules.cardValues === 'custom',
  kingLeftPenalty: handsCount,
  withheldKingPenalty: ({ mustPlay, scoring }) => mustPlay === 'none' && scoring !== 'wins',
  cornerReward: ({ scoring }) => scoring !== 'wins',
  target: ({ scoring }) => scoring !== 'chips',
  startingChips: ({ scoring }) => scoring === 'chips',
  ante: hasPot,
  passFee: hasPot,
  losersPay: hasPot,
};

/** Whether an option's value makes any difference under the other options. */
export function isInForce(rules: Rules, option: keyof Rules): boolean {
  return CONDITIONS[option]?.(rules) ?? true;
}

/** An amount of the rules, or 0 where it is not in force. */
export function amountOf(
  rules: Rules,
  option: 'ante' | 'passFee' | 'cornerReward' | 'withheldKingPenalty' | 'startingChips',
): number {
  return isInForce(rules, option) ? rules[option] : 0;
}

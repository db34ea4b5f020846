import { type Card, isKing, JOKER, rankOf } from './cards.ts';
import { amountOf } from './in-force.ts';
import { emptyCorners } from './layout.ts';
import { itemAt, sum } from './lists.ts';
import type { Position } from './moves.ts';
import type { Rules } from './options.ts';
import { CARD_VALUES } from './options.ts';

/** The row of `CARD_VALUES` that these rules play by, or their own. */
export function valuesOf({ cardValues, customValues }: Rules): readonly number[] {
  return cardValues === 'custom' ? customValues : CARD_VALUES[cardValues];
}

/** What a card costs when it is left in the hand. */
export function cardValue(rules: Rules, card: Card): number {
  const value = itemAt(valuesOf(rules), card === JOKER ? -1 : rankOf(card) - 1);
  return isKing(card) ? value + rules.kingLeftPenalty : value;
}

export function handValue(rules: Rules, hand: readonly Card[]): number {
  return sum(hand.map((card) => cardValue(rules, card)));
}

/** The fine for ending a turn here: so much for each king that had a corner to go to. */
export function withheldKingFine({ rules, hand, layout }: Position): number {
  const withheld = Math.min(hand.filter(isKing).length, emptyCorners(layout).length);
  return withheld * amountOf(rules, 'withheldKingPenalty');
}

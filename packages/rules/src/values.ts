import { ACE, type Card, isKing, JOKER, KING, rankOf } from './cards.ts';
import { emptyCorners } from './layout.ts';
import { sum } from './lists.ts';
import type { Position } from './moves.ts';
import type { Rules } from './options.ts';

interface ValueTable {
  readonly ace: number;
  readonly twoToNine: number | 'pips';
  readonly tenToQueen: number;
  readonly king: number;
  readonly joker: number;
}

export const CARD_VALUES: Record<Rules['cardValues'], ValueTable> = {
  kingsTen: { ace: 1, twoToNine: 1, tenToQueen: 1, king: 10, joker: 10 },
  faceValue: { ace: 1, twoToNine: 'pips', tenToQueen: 10, king: 10, joker: 10 },
  aces25: { ace: 25, twoToNine: 'pips', tenToQueen: 10, king: 10, joker: 25 },
  aces50: { ace: 50, twoToNine: 5, tenToQueen: 10, king: 10, joker: 50 },
};

/** What a card costs when it is left in the hand. */
export function cardValue(rules: Rules, card: Card): number {
  const values = CARD_VALUES[rules.cardValues];
  if (card === JOKER) return values.joker;
  const rank = rankOf(card);
  if (rank === ACE) return values.ace;
  if (rank === KING) return values.king + rules.kingLeftPenalty;
  if (rank >= 10) return values.tenToQueen;
  return values.twoToNine === 'pips' ? rank : values.twoToNine;
}

export function handValue(rules: Rules, hand: readonly Card[]): number {
  return sum(hand.map((card) => cardValue(rules, card)));
}

/** The fine for ending a turn here: so much for each king that had a corner to go to. */
export function withheldKingFine({ rules, hand, layout }: Position): number {
  const withheld = Math.min(hand.filter(isKing).length, emptyCorners(layout).length);
  return withheld * rules.withheldKingPenalty;
}

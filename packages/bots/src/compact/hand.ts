import { type Card, cardValue, JOKER, NATURALS, type Rules } from '@kings-corner/rules';
import { Bag } from './bag.ts';
import { KIND_COUNT, type Kinds, kindOf, lowest } from './kinds.ts';

/** A bit that no kind uses. It stands for a joker in a hand, and marks a step that plays one. */
export const AS_JOKER = 1 << KIND_COUNT;

/** A card's kind, or `AS_JOKER`. */
export type CompactCard = number;

export function compactCard(card: Card): CompactCard {
  return card === JOKER ? AS_JOKER : kindOf(card);
}

export class Hand extends Bag {
  jokers = 0;

  static of(cards: readonly Card[]): Hand {
    const hand = new Hand();
    for (const card of cards) hand.take(compactCard(card));
    return hand;
  }

  get isEmpty(): boolean {
    return this.once === 0 && this.jokers === 0;
  }

  get size(): number {
    return this.count() + this.jokers;
  }

  take(card: CompactCard): void {
    if (card === AS_JOKER) this.jokers += 1;
    else this.add(card);
  }

  override copy(other: Hand): void {
    super.copy(other);
    this.jokers = other.jokers;
  }
}

/** What a compact hand costs when it is left over. */
export type Pricer = (hand: Hand) => number;

export function pricerFor(rules: Rules): Pricer {
  const joker = cardValue(rules, JOKER);
  const byLeadingZeros = new Int32Array(32);
  for (const card of NATURALS) byLeadingZeros[Math.clz32(kindOf(card))] = cardValue(rules, card);
  const priceOf = (kinds: Kinds): number => {
    let total = 0;
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      total += byLeadingZeros[Math.clz32(lowest(rest))] ?? 0;
    }
    return total;
  };
  // A hand has at most four cards of a kind, so it has no eights.
  return ({ ones, twos, fours, jokers }) =>
    priceOf(ones) + 2 * priceOf(twos) + 4 * priceOf(fours) + jokers * joker;
}

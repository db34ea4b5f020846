import { cardValue, JOKER, NATURALS, type Rules } from '@kings-corner/rules';
import type { Hand } from './board.ts';
import { type Kinds, kindOf, lowest } from './kinds.ts';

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
  return (hand) => priceOf(hand.once) + priceOf(hand.twice) + hand.jokers * joker;
}

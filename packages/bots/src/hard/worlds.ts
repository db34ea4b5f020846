import {
  type Card,
  cardOf,
  cardsInPlay,
  itemAt,
  PLACES,
  type Random,
  type View,
  withoutCard,
} from '@kings-corner/rules';
import { type CompactCard, compactCard, Hand } from '../compact/hand.ts';
import { count, type Kinds } from '../compact/kinds.ts';
import type { Reading } from './reading.ts';

/** One guess at the hidden cards. */
export interface World {
  /** By seat. The viewer's is empty. */
  readonly hands: readonly Hand[];
  readonly stock: readonly CompactCard[];
}

/** A reading can be wrong. After this many tries, a card that it rules out is accepted. */
const MOST_TRIES = 30;

export function unseenCards({ rules, seating, hand, partnerHands, layout }: View): readonly Card[] {
  const onTable = PLACES.flatMap((place) => layout[place].map(cardOf));
  const seen = [...hand, ...partnerHands.flatMap((partner) => partner.hand), ...onTable];
  return seen.reduce(withoutCard, cardsInPlay(rules, seating.players));
}

/** Takes a random card out of `cards`, and avoids the kinds that are ruled out if it can. */
function takeFrom(cards: CompactCard[], ruledOut: Kinds, random: Random): CompactCard {
  let index = random(cards.length);
  for (let tries = 1; tries < MOST_TRIES && (cards[index] ?? 0) & ruledOut; tries += 1) {
    index = random(cards.length);
  }
  const card = cards[index] ?? 0;
  cards[index] = cards[cards.length - 1] ?? 0;
  cards.pop();
  return card;
}

/** Gives a function that deals the unseen cards afresh, in keeping with the readings. */
export function worldDealer(view: View, readings: readonly Reading[], random: Random): () => World {
  const unseen = unseenCards(view).map(compactCard);
  const shown = new Map(view.partnerHands.map(({ seat, hand }) => [seat, hand]));
  // The cards with the fewest possibilities choose first.
  const hidden = readings
    .flatMap(({ ruledOut }, seat) => ruledOut.map((kinds) => ({ seat, kinds })))
    .filter(({ seat }) => seat !== view.seat && !shown.has(seat))
    .sort((a, b) => count(b.kinds) - count(a.kinds));
  return () => {
    const cards = unseen.slice();
    const hands = readings.map((_, seat) => Hand.of(shown.get(seat) ?? []));
    for (const { seat, kinds } of hidden) itemAt(hands, seat).take(takeFrom(cards, kinds, random));
    const stock: CompactCard[] = [];
    while (stock.length < view.stockSize) stock.push(takeFrom(cards, 0, random));
    return { hands, stock };
  };
}

import { type Noun, nounOf, t } from '@kings-corner/messages';
import {
  type Card,
  type Color,
  colorOf,
  type Face,
  isDeclaredJoker,
  JOKER,
  type Place,
  rankOf,
  SUITS,
  type Suit,
} from '@kings-corner/rules';

/** Null for a joker, declared or not. */
export function suitOf(card: Card | Face): Suit | null {
  return SUITS.find((suit) => card.endsWith(suit)) ?? null;
}

export function placeNoun(place: Place): Noun {
  return nounOf(`cards.place.${place}`);
}

/** What is printed in a card's corner. */
export function rankIndex(face: Face): string {
  return t('cards.index', { rank: rankOf(face) });
}

/** As in "red 7" and "black queen": all that matters for where a card fits. */
export function kindNoun(rank: number, color: Color): Noun {
  return nounOf('cards.kind', { rank, isRed: color === 'r' });
}

export function cardNoun(card: Card | Face): Noun {
  if (card === JOKER) return nounOf('cards.joker');
  const rank = rankOf(card);
  const suit = suitOf(card);
  return suit && !isDeclaredJoker(card)
    ? nounOf('cards.name', { rank, suit })
    : nounOf('cards.declaredJoker', { rank, isRed: colorOf(card) === 'r' });
}

/** A label that stands alone. A sentence takes `cardNoun`. */
export function cardName(card: Card | Face): string {
  return cardNoun(card)();
}

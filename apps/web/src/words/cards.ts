import { t } from '@kings-corner/messages';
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

export function placeName(place: Place): string {
  return t(`cards.place.${place}`);
}

/** What is printed in a card's corner. */
export function rankIndex(face: Face): string {
  return t('cards.index', { rank: rankOf(face) });
}

/** As in "red 7" and "black queen": all that matters for where a card fits. */
export function kindName(rank: number, color: Color): string {
  return t('cards.kind', { rank, isRed: color === 'r' });
}

export function cardName(card: Card | Face): string {
  if (card === JOKER) return t('cards.joker');
  const rank = rankOf(card);
  const suit = suitOf(card);
  return suit && !isDeclaredJoker(card)
    ? t('cards.name', { rank, suit })
    : t('cards.declaredJoker', { rank, isRed: colorOf(card) === 'r' });
}

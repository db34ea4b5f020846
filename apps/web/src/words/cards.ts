import {
  type Card,
  type Color,
  colorOf,
  type Face,
  isDeclaredJoker,
  itemAt,
  JOKER,
  type Place,
  rankOf,
  SUITS,
  type Suit,
} from '@kings-corner/rules';

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK_INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const SUIT_WORDS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const COLOR_WORDS: Record<Color, string> = { r: 'red', b: 'black' };

export const PLACE_NAMES: Record<Place, string> = {
  N: 'top pile',
  E: 'right pile',
  S: 'bottom pile',
  W: 'left pile',
  NE: 'top-right corner',
  SE: 'bottom-right corner',
  SW: 'bottom-left corner',
  NW: 'top-left corner',
};

/** Null for a joker, declared or not. */
export function suitOf(card: Card | Face): Suit | null {
  return SUITS.find((suit) => card.endsWith(suit)) ?? null;
}

/** What is printed in a card's corner. */
export function rankIndex(face: Face): string {
  return itemAt(RANK_INDICES, rankOf(face) - 1);
}

/** As in "red 7" and "black queen": all that matters for where a card fits. */
export function kindName(rank: number, color: Color): string {
  const isNumber = rank > 1 && rank <= 10;
  return `${COLOR_WORDS[color]} ${isNumber ? rank : itemAt(RANK_WORDS, rank - 1)}`;
}

export function cardName(card: Card | Face): string {
  if (card === JOKER) return 'joker';
  const suit = suitOf(card);
  return suit && !isDeclaredJoker(card)
    ? `${itemAt(RANK_WORDS, rankOf(card) - 1)} of ${SUIT_WORDS[suit]}`
    : `joker as a ${kindName(rankOf(card), colorOf(card))}`;
}

/** Lowest first. `T` is the ten. */
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;
const COLORS = ['r', 'b'] as const;
export const JOKER = '*';
export const JOKERS_IN_PACK = 2;

type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Color = (typeof COLORS)[number];
export type Natural = `${Rank}${Suit}`;
export type DeclaredJoker = `${typeof JOKER}${Rank}${Color}`;
/** A card in a hand or in the stock. */
export type Card = Natural | typeof JOKER;
/** A card on the table, where a joker has become a rank and a color. */
export type Face = Natural | DeclaredJoker;

export const ACE = 1;
export const KING = 13;

export const NATURALS: readonly Natural[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Natural => `${rank}${suit}`),
);
export const DECLARED_JOKERS: readonly DeclaredJoker[] = RANKS.flatMap((rank) =>
  COLORS.map((color): DeclaredJoker => `${JOKER}${rank}${color}`),
);

const RANK_LETTERS = RANKS.join('');

export function pack(withJokers: boolean): readonly Card[] {
  return withJokers ? [...NATURALS, JOKER, JOKER] : NATURALS;
}

export function isDeclaredJoker(face: Face): face is DeclaredJoker {
  return face[0] === JOKER;
}

/** From 1 for an ace to 13 for a king. */
export function rankOf(face: Face): number {
  return RANK_LETTERS.indexOf(face.charAt(face.length - 2)) + 1;
}

export function colorOf(face: Face): Color {
  const mark = face.charAt(face.length - 1);
  return mark === 'D' || mark === 'H' || mark === 'r' ? 'r' : 'b';
}

export function fitsOn(face: Face, below: Face): boolean {
  return rankOf(face) === rankOf(below) - 1 && colorOf(face) !== colorOf(below);
}

/** A joker in the hand is never a king. */
export function isKing(card: Card): boolean {
  return card[0] === 'K';
}

/** The card that leaves a hand when this face is played. */
export function cardOf(face: Face): Card {
  return isDeclaredJoker(face) ? JOKER : face;
}

/** Everything a card may be played as. */
export function facesOf(card: Card): readonly Face[] {
  return card === JOKER ? DECLARED_JOKERS : [card];
}

const HAND_ORDER = pack(true);

/** Hands are kept highest first, so that equal hands are equal lists. */
export function withCards(hand: readonly Card[], cards: readonly Card[]): readonly Card[] {
  return [...hand, ...cards].sort((a, b) => HAND_ORDER.indexOf(b) - HAND_ORDER.indexOf(a));
}

/** Takes out one copy of the card, if there is one. */
export function withoutCard(hand: readonly Card[], card: Card): readonly Card[] {
  const first = hand.indexOf(card);
  return hand.filter((_, index) => index !== first);
}

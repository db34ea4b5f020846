import {
  type Card,
  emptyCorners,
  JOKER,
  type Layout,
  PLACES,
  type Position,
  SIDES,
} from '@kings-corner/rules';
import { Bag } from './bag.ts';
import { ALL_KINDS, below, count, KIND_COUNT, KINGS, type Kinds, kindOf } from './kinds.ts';

/** A move of the compact game: a kind and these flags. Without one, a card goes where it fits. */
export type Step = number;
export const INTO_GAP = 1 << KIND_COUNT;
export const WHOLE_PILE = INTO_GAP << 1;
export const AS_JOKER = INTO_GAP << 2;
export const STOP: Step = 0;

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
    return count(this.once) + count(this.twice) + this.jokers;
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

/**
 * A layout cut down to what decides which moves are open, and changed in place, for search.
 * It need not know which top belongs to which base, since a moved pile keeps its top open.
 * It has no slip, which equals a play into the gap and a pile move onto that card.
 */
export class Board {
  /** The kinds that fit on the tops of the piles. */
  readonly wanted = new Bag();
  /** The bases of the side piles. */
  readonly bases = new Bag();
  gaps = 0;
  emptyCorners = 0;

  static of(layout: Layout): Board {
    const board = new Board();
    for (const place of PLACES) {
      const top = layout[place].at(-1);
      if (top) board.wanted.add(below(kindOf(top)));
    }
    for (const side of SIDES) {
      const [base] = layout[side];
      if (base) board.bases.add(kindOf(base));
      else board.gaps += 1;
    }
    board.emptyCorners = emptyCorners(layout).length;
    return board;
  }

  /** The kinds that have somewhere to go other than a gap. */
  get open(): Kinds {
    return this.emptyCorners > 0 ? this.wanted.once | KINGS : this.wanted.once;
  }

  /** The kinds that have somewhere to go. */
  get playable(): Kinds {
    return this.gaps > 0 ? ALL_KINDS : this.open;
  }

  /** Makes a step and judges nothing. */
  make(step: Step, hand: Hand): void {
    const kind = step & ALL_KINDS;
    if (step & INTO_GAP) {
      this.gaps -= 1;
      this.bases.add(kind);
    } else if (kind & KINGS) this.emptyCorners -= 1;
    else this.wanted.remove(kind);

    if (step & WHOLE_PILE) {
      this.gaps += 1;
      this.bases.remove(kind);
      return;
    }
    this.wanted.add(below(kind));
    if (step & AS_JOKER) hand.jokers -= 1;
    else hand.remove(kind);
  }

  copy(other: Board): void {
    this.wanted.copy(other.wanted);
    this.bases.copy(other.bases);
    this.gaps = other.gaps;
    this.emptyCorners = other.emptyCorners;
  }
}

export interface CompactPosition {
  readonly board: Board;
  readonly hand: Hand;
}

export function compact({ layout, hand }: Position): CompactPosition {
  return { board: Board.of(layout), hand: Hand.of(hand) };
}

export function copyOf({ board, hand }: CompactPosition): CompactPosition {
  const copy = { board: new Board(), hand: new Hand() };
  copy.board.copy(board);
  copy.hand.copy(hand);
  return copy;
}

export function after(position: CompactPosition, step: Step): CompactPosition {
  const next = copyOf(position);
  next.board.make(step, next.hand);
  return next;
}

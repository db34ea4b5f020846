import { emptyCorners, type Layout, PLACES, type Position, SIDES } from '@kings-corner/rules';
import { Bag } from './bag.ts';
import { AS_JOKER, Hand } from './hand.ts';
import { ALL_KINDS, below, KINGS, type Kinds, kindOf } from './kinds.ts';

/** A move of the compact game: a kind, with `AS_JOKER` or these flags. A bare kind goes where it fits. */
export type Step = number;
export const INTO_GAP = AS_JOKER << 1;
export const WHOLE_PILE = INTO_GAP << 1;
export const STOP: Step = 0;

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

  /** Does not check that the step is legal. */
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

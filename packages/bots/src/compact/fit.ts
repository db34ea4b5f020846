import { SIDES } from '@kings-corner/rules';
import { Bag } from './bag.ts';
import type { Board } from './board.ts';
import type { Hand } from './hand.ts';
import { KINGS, type Kinds } from './kinds.ts';

/** How a hand and the side piles would fit together if order did not matter. It is measured in place. */
export class Fit {
  /** The held cards and bases that would have nothing to lie on. */
  readonly unplaced = new Bag();
  /** The kinds that would still have a place afterwards. */
  spare: Kinds = 0;
  /** How many more sides it would take to lay out every card. A joker saves at most one. */
  shortfall = 0;

  private readonly places = new Bag();
  private readonly cards = new Bag();

  measure(board: Board, hand: Hand): this {
    const { unplaced, places, cards } = this;
    cards.copy(hand);
    cards.addAll(board.bases);
    places.copy(hand);
    places.lower();
    places.addAll(board.wanted);
    unplaced.copy(cards);
    unplaced.removeAll(places);
    places.removeAll(cards);
    const kings = unplaced.count(KINGS);
    this.spare = kings < board.emptyCorners ? places.once | KINGS : places.once;
    this.shortfall = unplaced.count() - Math.min(kings, board.emptyCorners) - SIDES.length;
    return this;
  }
}

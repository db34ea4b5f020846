// The steps worth trying in a position, and the greedy line that sheds the most cards.
import {
  type Board,
  type CompactPosition,
  INTO_GAP,
  STOP,
  type Step,
  WHOLE_PILE,
} from './board.ts';
import { AS_JOKER, type Hand } from './hand.ts';
import { above, highest, KINGS, type Kinds, members } from './kinds.ts';

export function stepsOf(kinds: Kinds, flags: number): Step[] {
  return members(kinds).map((kind) => kind | flags);
}

export function gapSteps({ board, hand }: CompactPosition): Step[] {
  return board.gaps > 0 ? stepsOf(hand.once, INTO_GAP) : [];
}

/** A joker goes into a gap only as a card that something in sight fits on, or else as a king. */
export function jokerSteps({ board, hand }: CompactPosition): Step[] {
  if (hand.jokers === 0) return [];
  const useful = board.gaps > 0 ? above(hand.once | board.bases.once) || KINGS : 0;
  return [...stepsOf(board.open, AS_JOKER), ...stepsOf(useful, AS_JOKER | INTO_GAP)];
}

/** The held kinds from which a run of held cards leads down to the base of a side pile. */
function bridges(board: Board, held: Kinds): Kinds {
  let found = 0;
  for (let rung = above(board.bases.once) & held; rung !== 0; rung = above(rung) & held) {
    found |= rung;
  }
  return found;
}

export function pileStep(board: Board): Step {
  const movable = board.bases.once & board.open;
  return movable ? highest(movable) | WHOLE_PILE : STOP;
}

export function cardStep(board: Board, held: Kinds): Step {
  const fitting = held & board.open;
  // A joker in a corner can leave too few corners for the kings.
  if (fitting & KINGS) return highest(bridges(board, held) & KINGS || fitting);
  if (fitting) return highest(fitting);
  if (board.gaps === 0 || held === 0) return STOP;
  return highest(bridges(board, held) || held) | INTO_GAP;
}

/**
 * The next step toward an empty hand. Without jokers, these steps go out whenever any line does:
 * putting a card or a pile where it fits never costs a place, so only the use of a gap matters,
 * and a gap goes first to a card that wins it back by bridging to a pile.
 */
function clearingStep(board: Board, held: Kinds): Step {
  return held === 0 ? STOP : pileStep(board) || cardStep(board, held);
}

/** Makes clearing steps while there is one, and notes them in `steps`. Jokers stay in the hand. */
export function clear(board: Board, hand: Hand, steps?: Step[]): void {
  for (let step = clearingStep(board, hand.once); step !== STOP; ) {
    board.make(step, hand);
    steps?.push(step);
    step = clearingStep(board, hand.once);
  }
}

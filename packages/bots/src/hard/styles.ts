import { type Board, INTO_GAP, STOP, type Step } from '../compact/board.ts';
import { AS_JOKER, type Hand } from '../compact/hand.ts';
import { highest, KINGS, type Kinds } from '../compact/kinds.ts';
import { bridges, pileStep } from '../compact/steps.ts';

// How the players of a playout move. These are rough and quick: the search makes up for that.

function jokerStep(board: Board, hand: Hand): Step {
  if (hand.jokers === 0) return STOP;
  if (board.open) return highest(board.open) | AS_JOKER;
  return board.gaps > 0 ? highest(KINGS) | AS_JOKER | INTO_GAP : STOP;
}

/** Normal's order of moves. */
export function eagerStep(board: Board, hand: Hand): Step {
  const fitting = hand.once & board.open;
  if (fitting & KINGS) return highest(fitting);
  const step = pileStep(board) || highest(fitting);
  if (step !== STOP) return step;
  return board.gaps > 0 && hand.once ? highest(hand.once) | INTO_GAP : jokerStep(board, hand);
}

/** Keeps the kinds in `kept`, and jokers along with them, unless a gap would be left open. */
export function carefulStep(board: Board, hand: Hand, kept: Kinds): Step {
  const free = hand.once & ~kept;
  const fitting = free & board.open;
  if (fitting & KINGS) return highest(fitting);
  const step = pileStep(board) || highest(fitting);
  if (step !== STOP) return step;
  if (board.gaps === 0 || hand.once === 0) return kept ? STOP : jokerStep(board, hand);
  return highest(bridges(board, hand.once) & free || free || hand.once) | INTO_GAP;
}

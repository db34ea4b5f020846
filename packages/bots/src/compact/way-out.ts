import { after, Board, STOP, type Step } from './board.ts';
import { Fit } from './fit.ts';
import { Hand } from './hand.ts';
import { ALL_KINDS, highest, type Kinds } from './kinds.ts';
import { cardStep, clear, pileStep } from './steps.ts';

// Scratch space: a search with jokers comes here too often to allocate.
const fit = new Fit();
const trialBoard = new Board();
const trialHand = new Hand();

function clears(board: Board, hand: Hand): boolean {
  trialBoard.copy(board);
  trialHand.copy(hand);
  clear(trialBoard, trialHand);
  return trialHand.isEmpty;
}

/**
 * The hand with its jokers turned into the kinds that let it go out, or null if none do. Jokers are
 * alike, so each is tried only as the `choices` that are no higher than the one before it.
 */
function declaredToGoOut(board: Board, hand: Hand, choices: Kinds = ALL_KINDS): Hand | null {
  if (fit.measure(board, hand).shortfall > hand.jokers) return null;
  if (hand.jokers === 0) return clears(board, hand) ? hand : null;
  const declared = new Hand();
  for (let left = choices; left !== 0; left ^= highest(left)) {
    declared.copy(hand);
    declared.jokers -= 1;
    declared.add(highest(left));
    const found = declaredToGoOut(board, declared, left);
    if (found) return found;
  }
  return null;
}

/** Steps that empty the hand, or null when no line does. Piles move only when they have to. */
export function wayOut(board: Board, hand: Hand): Step[] | null {
  const declared = declaredToGoOut(board, hand);
  if (!declared) return null;
  const steps: Step[] = [];
  let now = { board, hand: declared };
  while (!now.hand.isEmpty) {
    const card = cardStep(now.board, now.hand.once);
    const played = card === STOP ? null : after(now, card);
    const step = played && clears(played.board, played.hand) ? card : pileStep(now.board);
    steps.push(step);
    now = after(now, step);
  }
  return steps;
}

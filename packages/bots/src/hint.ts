import { END, type Move, type Position, type View } from '@kings-corner/rules';
import { after, compact, INTO_GAP, STOP, type Step } from './compact/board.ts';
import { pricerFor } from './compact/hand.ts';
import { clear, clearingStep, gapSteps, jokerSteps } from './compact/steps.ts';
import { moveFor, movesOut } from './compact/translate.ts';
import { opponentIsNearlyOut } from './turn.ts';

/** Of these steps, the first after which the cheapest hand can be left. */
function cheapest(position: Position, steps: readonly Step[]): Move | undefined {
  const start = compact(position);
  const price = pricerFor(position.rules);
  const costs = steps.map((step) => {
    const { board, hand } = after(start, step);
    clear(board, hand);
    return price(hand);
  });
  const best = steps[costs.indexOf(Math.min(...costs))];
  return best === undefined ? undefined : moveFor(position, best);
}

/** The next move for a player who sheds all they can, jokers aside. */
export function sheddingMove(position: Position): Move | undefined {
  const start = compact(position);
  const step = clearingStep(start.board, start.hand.once);
  if (step === STOP) return undefined;
  return cheapest(position, step & INTO_GAP ? [step, ...gapSteps(start)] : [step]);
}

/**
 * A good next action for the player on turn. It holds nothing back but a joker, and that only
 * while the round looks set to go on: "end your turn" with a play open would puzzle a beginner.
 */
export function hint(view: View): Move | typeof END {
  const move = movesOut(view)?.[0] ?? sheddingMove(view);
  if (move) return move;
  const isUrgent = view.stockSize === 0 || opponentIsNearlyOut(view);
  return cheapest(view, isUrgent ? jokerSteps(compact(view)) : []) ?? END;
}

import { END, legalMoves, type Move, type View } from '@kings-corner/rules';
import { judgeOf } from '../hard/hard.ts';
import { normalChoice } from '../normal.ts';
import { type Reason, reasonToEnd, reasonToMove } from './reasons.ts';

export interface Advice {
  readonly action: Move | typeof END;
  readonly reason: Reason;
}

/**
 * What the coach would do next, for the seat whose view this is, which must be on turn. With
 * `neverHolds`, and in the children's game of rounds won, it ends a turn only when nothing can move.
 */
export function advise(view: View, { neverHolds = false } = {}): Advice {
  const [best, ...rest] = judgeOf(view).bestLine();
  const mayHold = !neverHolds && view.rules.scoring !== 'wins';
  const move = best ?? (mayHold ? undefined : normalChoice(view.layout, legalMoves(view)));
  return move
    ? { action: move, reason: reasonToMove(view, move, rest) }
    : { action: END, reason: reasonToEnd(view) };
}

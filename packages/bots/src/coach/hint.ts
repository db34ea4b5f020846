import { END, type Move, type View } from '@kings-corner/rules';
import { type Reason, reasonToEnd, reasonToMove } from './reasons.ts';
import { Scales, USUAL } from './weigh.ts';

export interface Advice {
  readonly action: Move | typeof END;
  readonly reason: Reason;
}

/** What the coach would do next, for the seat whose view this is, which must be on turn. */
export function advise(view: View): Advice {
  const [move, ...rest] = new Scales(view, USUAL).bestLine();
  return move
    ? { action: move, reason: reasonToMove(view, move, rest) }
    : { action: END, reason: reasonToEnd(view) };
}

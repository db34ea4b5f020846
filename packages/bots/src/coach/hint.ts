import {
  END,
  formatAction,
  itemAt,
  legalMoves,
  type Move,
  UNDO,
  type View,
  viewAfter,
} from '@kings-corner/rules';
import { judgeOf } from '../hard/hard.ts';
import { normalChoice } from '../normal.ts';
import { lineOf } from '../turn.ts';
import { viewAfterLine } from './facts.ts';
import { type Reason, reasonToEnd, reasonToMove } from './reasons.ts';

export interface Advice {
  readonly action: Move | typeof END;
  readonly reason: Reason;
}

function freshLine(view: View, mayHold: boolean): Move[] {
  const best = judgeOf(view).bestLine();
  if (mayHold) return best;
  const end = viewAfterLine(view, best);
  return [...best, ...lineOf(end, (now) => normalChoice(now.layout, legalMoves(now)))];
}

/** The coach keeps to its line for as long as the player does, so that each hint bears out the last. */
function lineFrom(view: View, mayHold: boolean): Move[] {
  const last = itemAt(view.turns, -1).moves.at(-1);
  if (!last) return freshLine(view, mayHold);
  const [advised, ...rest] = lineFrom(viewAfter(view, UNDO), mayHold);
  return advised && formatAction(advised) === formatAction(last) ? rest : freshLine(view, mayHold);
}

/**
 * What the coach would do next, for the seat whose view this is, which must be on turn. With
 * `neverHolds`, and in the children's game of rounds won, it ends a turn only when nothing can move.
 */
export function advise(view: View, { neverHolds = false } = {}): Advice {
  const [move, ...rest] = lineFrom(view, !neverHolds && view.rules.scoring !== 'wins');
  return move
    ? { action: move, reason: reasonToMove(view, move, rest) }
    : { action: END, reason: reasonToEnd(view) };
}

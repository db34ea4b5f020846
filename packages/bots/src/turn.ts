// What every player needs in order to plan a turn.
import {
  type Action,
  END,
  type Move,
  type Position,
  positionAfter,
  teamOf,
  type View,
  viewAfter,
} from '@kings-corner/rules';

export function seatOf({ seat }: View): number {
  if (seat === null) throw new RangeError('A watcher has no turn to play');
  return seat;
}

function teamOfViewer(view: View): number {
  return teamOf(view.seating, seatOf(view));
}

export function isOpponent(view: View, seat: number): boolean {
  return teamOf(view.seating, seat) !== teamOfViewer(view);
}

/** The moves that `choose` makes one after another, until it has none or the hand is empty. */
export function lineOf(view: View, choose: (now: View) => Move | undefined): Move[] {
  const move = view.hand.length > 0 ? choose(view) : undefined;
  return move ? [move, ...lineOf(viewAfter(view, move), choose)] : [];
}

/** A line as a whole turn: it is ended unless it goes out. */
export function asTurn(position: Position, line: readonly Move[]): Action[] {
  return line.reduce(positionAfter, position).hand.length === 0 ? [...line] : [...line, END];
}

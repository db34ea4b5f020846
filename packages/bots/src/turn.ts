// What every player needs in order to plan a turn.
import {
  type Action,
  END,
  type Move,
  type Position,
  positionAfter,
  teamOf,
  type View,
} from '@kings-corner/rules';

/** A player with this many cards or fewer may well go out on their next turn. */
export const FEW_CARDS = 2;

export function seatOf({ seat }: View): number {
  if (seat === null) throw new RangeError('A watcher has no turn to play');
  return seat;
}

export function isOpponent(view: View, seat: number): boolean {
  return teamOf(view.seating, seat) !== teamOf(view.seating, seatOf(view));
}

export function opponentIsNearlyOut(view: View): boolean {
  return view.handSizes.some((size, seat) => size <= FEW_CARDS && isOpponent(view, seat));
}

/** The moves that `choose` makes one after another, until it has none or the hand is empty. */
export function lineOf(position: Position, choose: (now: Position) => Move | undefined): Move[] {
  const move = position.hand.length > 0 ? choose(position) : undefined;
  return move ? [move, ...lineOf(positionAfter(position, move), choose)] : [];
}

/** A line as a whole turn: it is ended unless it goes out. */
export function asTurn(position: Position, line: readonly Move[]): Action[] {
  return line.reduce(positionAfter, position).hand.length === 0 ? [...line] : [...line, END];
}

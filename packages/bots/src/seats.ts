import { teamOf, type View } from '@kings-corner/rules';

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

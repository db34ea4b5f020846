// What the page derives from a round is cached after each turn, so a move replays only its own.
import type { TurnMark } from '@kings-corner/protocol';
import { type Layout, type TurnHistory, turnHistory, type View } from '@kings-corner/rules';

/** The state after one finished turn, and what it was derived from. */
export interface Checkpoint<State> {
  readonly view: View;
  readonly marks: readonly TurnMark[];
  readonly layout: Layout;
  readonly state: State;
}

interface Reducer<State> {
  readonly first: State;
  next(state: State, turn: TurnHistory, number: number): State;
}

/** Reduces a round's turns, from the last checkpoint that still holds. Updates `checkpoints`. */
export function reduceTurns<State>(
  view: View,
  marks: readonly TurnMark[],
  checkpoints: Checkpoint<State>[],
  { first, next }: Reducer<State>,
): State {
  const last = view.turns.length - 1;
  const stale = checkpoints.findIndex(
    (was, number) =>
      number >= last ||
      was.view.turns[number] !== view.turns[number] ||
      was.view.opening !== view.opening ||
      was.view.seat !== view.seat ||
      was.marks !== marks,
  );
  if (stale !== -1) checkpoints.length = stale;
  let { layout, state } = checkpoints.at(-1) ?? { layout: view.opening, state: first };
  for (let number = checkpoints.length; number <= last; number += 1) {
    const turn = turnHistory(view, number, layout);
    [layout, state] = [turn.layout, next(state, turn, number)];
    if (number < last) checkpoints.push({ view, marks, layout, state });
  }
  return state;
}

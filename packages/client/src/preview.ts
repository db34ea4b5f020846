// What to show ahead of the next snapshot. Only this needs the rules of play, so a page that has
// no table to draw yet does not download them.
import { type RoomState, viewFrom } from '@kings-corner/protocol';
import { judgeAction, type View, viewAfter } from '@kings-corner/rules';
import type { PendingMove } from './state.ts';

/**
 * The server's view, carried on by those of the player's own moves that still follow from it.
 * A caller that has already parsed that view passes it as `confirmed`.
 */
export function previewOf(
  known: Pick<RoomState, 'room' | 'play'>,
  pending: readonly PendingMove[],
  confirmed: View | null = viewFrom(known),
): View | null {
  let view = confirmed;
  let last = known.play?.last;
  for (const { id, after, action } of pending) {
    if (!view || view.turn === null || view.turn !== view.seat) break;
    if (after !== last || judgeAction(view, action)) break;
    last = id;
    view = viewAfter(view, action);
  }
  return view;
}

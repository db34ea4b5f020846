import { type RoomState, viewFrom } from '@kings-corner/protocol';
import { judgeAction, type View, viewAfter } from '@kings-corner/rules';
import type { PendingMove } from './store.ts';

/** The server's view, carried on by those of the player's own moves that still follow from it. */
export function previewOf(
  table: Pick<RoomState, 'room' | 'play'>,
  pending: readonly PendingMove[],
): View | null {
  let view = viewFrom(table);
  let last = table.play?.last;
  for (const { id, after, action } of pending) {
    if (!view || view.turn === null || view.turn !== view.seat) break;
    if (after !== last || judgeAction(view, action)) break;
    last = id;
    view = viewAfter(view, action);
  }
  return view;
}

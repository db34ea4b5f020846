import { type Action, parseAction } from '@kings-corner/rules';
import { useRoomState } from '../../base/session/room.ts';

/** What the viewer's helper points at, until the viewer next acts. */
export function usePointed(): Action | null {
  const pointed = useRoomState(({ known, pending }) =>
    pending.length === 0 ? known?.play?.pointed : undefined,
  );
  return pointed ? parseAction(pointed) : null;
}

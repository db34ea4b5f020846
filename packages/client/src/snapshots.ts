// What a snapshot changes in the client's state.
import {
  applySnapshot,
  type RoomPart,
  type RoomState,
  type Snapshot,
} from '@kings-corner/protocol';
import type { Changes, ClientState, Trouble } from './state.ts';

/** Something that was done to this player between two states of a room, and needs saying. */
function setback(was: RoomPart, room: RoomPart): Trouble | null {
  if (was.you && !room.you) return room.displaced ? null : 'put-out';
  if (was.claim?.yours && !room.claim && !room.you) return 'claim-declined';
  return null;
}

function deadline(now: number, remaining: number | null | undefined): number | null {
  return typeof remaining === 'number' ? now + remaining : null;
}

/**
 * `base` is what the snapshot adds to: null for the answer to `open` or `create`, which is whole.
 * Returns null when the snapshot does not follow on it.
 */
export function changesFrom(
  state: ClientState,
  base: RoomState | null,
  snapshot: Snapshot,
  now: number,
): Changes | null {
  const known = applySnapshot(base, snapshot);
  if (!known) return null;
  const { room, play } = known;
  const code = state.known && setback(state.known.room, room);
  const confirmed = state.pending.findIndex(({ id }) => id === play?.last) + 1;
  return {
    known,
    pending: state.pending.slice(confirmed),
    ...(code && { trouble: { code } }),
    ...(snapshot.play && { turnEndsAt: deadline(now, play?.remaining) }),
    ...(snapshot.room && { roomHeardAt: now, claimEndsAt: deadline(now, room.claim?.remaining) }),
  };
}

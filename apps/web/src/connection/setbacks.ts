import { seatOf, type TableState } from '@kings-corner/protocol';
import type { Trouble } from './store.ts';

/** The id of an action that the server made itself starts with this. */
const BY_SERVER = '#';

/** Something that was done to this player between two states of a table, and needs saying. */
export function setback(was: TableState, { room, play }: TableState): Trouble | null {
  if (was.room.you && !room.you) return 'put-out';
  if (was.room.claim?.yours && !room.claim && !room.you) return 'claim-declined';
  const wasOnTheClock =
    was.play && was.play.remaining !== null && was.play.turn === seatOf(was.room);
  const wasPlayedFor = play && play.last !== was.play?.last && play.last.startsWith(BY_SERVER);
  return wasOnTheClock && wasPlayedFor ? 'timed-out' : null;
}

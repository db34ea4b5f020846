import type { ChatMessage, Snapshot } from '@kings-corner/protocol';
import type { Context } from '../room/decision.ts';
import type { Room } from '../room/room.ts';
import { playParts, roomPart } from '../room/views.ts';

/**
 * Builds each viewer's snapshot of what is new in `room` since `told`.
 * With no `told`, everything is new.
 */
export function newsSince(
  told: Room | null,
  room: Room,
  chat: readonly ChatMessage[],
  context: Context,
): (key: string) => Snapshot {
  const { version, match } = room;
  const earlier = told?.tableVersion === room.tableVersion ? told : null;
  const logFrom = earlier?.match ? earlier.match.game.round.turns.length - 1 : 0;
  const moved = match && match.game !== earlier?.match?.game;
  const playFor = moved ? playParts(room, match, logFrom, context) : null;
  return (key) => ({
    version,
    room: earlier ? undefined : roomPart(room, key, context),
    play: playFor?.(key),
    chat: chat.length > 0 ? chat : undefined,
  });
}

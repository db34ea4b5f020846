import type { ChatMessage, GameResult, RoomRefusal } from '@kings-corner/protocol';
import type { Random } from '@kings-corner/rules';
import type { GameRecord } from '@kings-corner/rules/records';
import type { Member, Room } from './room.ts';

/** The keys that have the room open, each with the time since when. */
export type Attendance = ReadonlyMap<string, number>;

/** All that a decision may know of the world outside the room. */
export interface Context {
  readonly now: number;
  readonly random: Random;
  readonly attendance: Attendance;
}

/** Something stored beside the room, in the same write. */
export type Entry =
  | { readonly kind: 'chat'; readonly message: ChatMessage }
  | { readonly kind: 'round'; readonly game: number; readonly record: GameRecord }
  | { readonly kind: 'result'; readonly result: GameResult };

export interface Change {
  readonly room: Room;
  readonly entries: readonly Entry[];
}

/** `repeat` means that what was asked for is already so. */
export type Decision = Change | RoomRefusal | 'repeat';

export function change(room: Room, ...entries: Entry[]): Change {
  return { room, entries };
}

/** Decides an intent from anyone who has the room open. */
export type Handler<Intent> = (
  room: Room,
  intent: Intent,
  key: string,
  context: Context,
) => Decision;

export type MemberHandler<Intent> = (
  room: Room,
  intent: Intent,
  member: Member,
  context: Context,
) => Decision;

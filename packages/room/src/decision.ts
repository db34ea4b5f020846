import {
  type ChatMessage,
  type GameResult,
  MINUTE_MS,
  type Parsed,
  type RoomIntentName,
  type RoomRefusal,
} from '@kings-corner/protocol';
import type { Random } from '@kings-corner/rules';
import type { GameRecord } from '@kings-corner/rules/records';
import type { Member, Notice, Room } from './room.ts';

/** The keys that have the room open, each with the time since when. */
export type Attendance = ReadonlyMap<string, number>;

/** What time it is, and who is here. */
export interface Moment {
  readonly now: number;
  /** Where a time that was noted earlier lies on the clock as it reads now. See `Uptime`. */
  readonly steady: (time: number) => number;
  /** Since when rooms have been served with no break. */
  readonly servedSince: number;
  readonly attendance: Attendance;
  /** When each member's key last had the room open, as far as is known. */
  readonly lastSeen: ReadonlyMap<string, number>;
}

/** A noted time as `steady` reads it, or 0 if it is so far ahead that its clock was wrong. */
export function believed(time: number, { now, steady }: Moment): number {
  const read = steady(time);
  return read <= now + MINUTE_MS ? read : 0;
}

/** A time at which nobody is here, and all is well with the clock. */
export function quietMoment(now: number): Moment {
  return {
    now,
    steady: (time) => time,
    servedSince: 0,
    attendance: new Map(),
    lastSeen: new Map(),
  };
}

/** All that a decision may know of the world outside the room. */
export interface Context extends Moment {
  readonly random: Random;
  /** The English for a room that is called after this member. */
  readonly nameAfter: (creator: string) => string;
}

/** Something stored beside the room, in the same write. */
export type Entry =
  | { readonly kind: 'chat'; readonly message: ChatMessage }
  | { readonly kind: 'round'; readonly game: number; readonly record: GameRecord }
  | {
      readonly kind: 'result';
      readonly result: GameResult;
      /** The key of each member in `result.players`, by id. It must never be sent. */
      readonly keys: Readonly<Record<string, string>>;
    };

export interface Change {
  readonly room: Room;
  readonly entries: readonly Entry[];
  /** Set when the intent itself came to nothing, and only the fact that it was sent counts. */
  readonly verdict?: RoomRefusal | 'repeat';
  /** To be sent once the room is saved. */
  readonly sending?: readonly Notice[];
}

/** `repeat` means that what was asked for is already so. */
export type Decision = Change | RoomRefusal | 'repeat' | 'delete';

export function change(room: Room, ...entries: Entry[]): Change {
  return { room, entries };
}

/** Carries out an intent that `permissions.ts` in the protocol has allowed. */
export type Handler<Name extends RoomIntentName, Sender = Member> = (
  room: Room,
  intent: Parsed<Name>,
  sender: Sender,
  context: Context,
) => Decision;

/** For an intent that needs no membership, whose sender is known only by a key. */
export type VisitorHandler<Name extends RoomIntentName> = Handler<Name, string>;

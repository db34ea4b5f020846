import {
  type ChatMessage,
  type Extras,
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

/** A stored time, corrected for jumps of the clock. 0 if it is so far ahead that its clock was wrong. */
export function trustedTime(time: number, { now, steady }: Moment): number {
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

/** A moment, with the means to shuffle. */
export interface Chance extends Moment {
  readonly random: Random;
}

/** All that a decision may know of the world outside the room. */
export interface Context extends Chance {
  /** The hash that is stored in place of a secret. */
  readonly keyFor: (code: string, secret: string) => string;
  /** When the clocks of a zone show a wall time. Null if there is no such date or zone. */
  readonly instantOf: (wallTime: string, zone: string) => number | null;
}

/** The device behind a connection. The room passes it on and never reads it. */
export interface Holder {
  readonly token: string;
  readonly link: string | null;
}

/** Who sent an intent. */
export interface Caller {
  readonly key: string;
  /** The other keys that the same person or device holds in this room. */
  readonly kin: readonly string[];
  /** The ids of the members who are said to be at the device too. Only its own count. */
  readonly companions?: readonly string[];
  /** Null for a program. */
  readonly holder: Holder | null;
  /** The hash of the secret that was shown, if one was. */
  readonly link: string | null;
}

/** Who may enter which room. */
export interface Ticket extends Caller {
  readonly ok: true;
  readonly code: string;
  /** A device has shown a secret for a seat that it did not hold yet. */
  readonly isNewDevice: boolean;
  /** The hash of the secret of an owner link. */
  readonly ownerLink?: string;
}

/** Someone who is known by their key alone. */
export function programWith(key: string): Caller {
  return { key, kin: [], holder: null, link: key };
}

/** Something stored beside the room, in the same transaction. */
export type Entry =
  | { readonly kind: 'chat'; readonly message: ChatMessage }
  /** Deletes messages numbered above `after`, up to `through`. A null `member` means everyone's. */
  | {
      readonly kind: 'chatCleared';
      readonly member: string | null;
      readonly after: number;
      readonly through: number;
    }
  | {
      readonly kind: 'round';
      readonly game: number;
      readonly round: number;
      readonly record: GameRecord;
      /** Ids, in the order of `record.players`. */
      readonly players: readonly string[];
      /** From 0, the turns in which a stand-in, the timer or a seat's earlier holder acted. */
      readonly turnsByOthers?: readonly number[];
    }
  | {
      readonly kind: 'result';
      readonly result: GameResult;
      /** The key of each person in `result.players`, by id. It must never be sent. */
      readonly keys: Readonly<Record<string, string>>;
    }
  /** Adds or replaces a former member's row, and `returned` deletes it. */
  | { readonly kind: 'former'; readonly member: Member }
  | { readonly kind: 'returned'; readonly id: string }
  /** A device has come to hold a key: by `create`, `join` or `claim`, or by a seat link. */
  | {
      readonly kind: 'arrival';
      readonly key: string;
      readonly name: string;
      readonly face: string | null;
      readonly holder: Holder;
      readonly how: 'join' | 'link';
    }
  /** A new seat link, as the hash of its secret. It ends when `holder`, who made it, is signed out. */
  | {
      readonly kind: 'link';
      readonly key: string;
      readonly link: string;
      readonly holder: Holder | null;
      /** It is someone else's seat, and ends with `holder` only while it is unused. */
      readonly isInvite: boolean;
    }
  /** Revokes a key's seat links. `by` is a sender who ended their own, and keeps the seat. */
  | {
      readonly kind: 'linksEnded';
      readonly key: string;
      readonly by: Pick<Caller, 'holder' | 'link'> | null;
    }
  /** Revokes a removed member's seat links. The key still gets its standings back on joining. */
  | { readonly kind: 'removed'; readonly key: string }
  /** Revokes an owner link that was used or replaced, or an invite that ended unused. */
  | { readonly kind: 'linkUsed'; readonly link: string }
  /** The games that these keys have played as a member since a claim leave the member's standings. */
  | {
      readonly kind: 'claimUndone';
      readonly member: string;
      readonly keys: readonly string[];
      readonly since: number;
    }
  /** From now on, whatever led to a claimant's key leads to the member's first one. */
  | { readonly kind: 'confirmed'; readonly from: string; readonly to: string }
  /** Deletes a member's chat, and takes their name out of rounds and results. */
  | { readonly kind: 'forgotten'; readonly member: string };

export interface Change {
  readonly room: Room;
  readonly entries: readonly Entry[];
  /** Set when the intent itself came to nothing, and only the fact that it was sent counts. */
  readonly verdict?: RoomRefusal | 'repeat';
  /** To be sent once the room is saved. */
  readonly sending?: readonly Notice[];
  /** For the sender's answer alone. */
  readonly extras?: Extras;
}

/** `repeat` means that what was asked for is already so. */
export type Decision = Change | RoomRefusal | 'repeat' | 'delete';

export function change(room: Room, ...entries: Entry[]): Change {
  return { room, entries };
}

/** One change that does what `first` and then `next` do. `next` may have nothing to do. */
export function andThen(first: Change, next: (room: Room) => Change | null): Change {
  const second = next(first.room);
  return second ? { ...first, ...second, entries: [...first.entries, ...second.entries] } : first;
}

export type Decider<Intent, Sender> = (
  room: Room,
  intent: Intent,
  sender: Sender,
  context: Context,
) => Decision;

/** Carries out a member's intent that the protocol's permissions have allowed. */
export type Handler<Name extends RoomIntentName> = Decider<Parsed<Name>, Member>;

/** For an intent that needs no membership, or that needs to know the sender's device. */
export type VisitorHandler<Name extends RoomIntentName> = Decider<Parsed<Name>, Caller>;

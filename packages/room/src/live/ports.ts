// What rooms need of the world. A server gives them one set of these, and a page another.
import type { Level } from '@kings-corner/bots';
import type { ChatMessage, Clock } from '@kings-corner/protocol';
import type { Action, Random, View } from '@kings-corner/rules';
import type { Attendance, Context, Entry } from '../decision.ts';
import type { Member, Notice, Room } from '../room.ts';
import type { Uptime } from './uptime.ts';

/** `unconfirmed` means that the write may or may not have been made. */
export type WriteOutcome = 'saved' | 'conflict' | 'unavailable' | 'unconfirmed';

/** Reads reject while the store is out of reach. */
export interface RoomStore {
  /** Gives `known` itself if that is still the latest version. */
  load(code: string, known: Room | null): Promise<Room | 'unknown-table' | 'unreadable-table'>;
  /**
   * Saves only over the version before this one; version 1 makes a new room. Resolves once the room
   * and its entries are durable, all together or not at all. Never rejects.
   */
  save(room: Room, entries: readonly Entry[]): Promise<WriteOutcome>;
  /** Deletes a room and all that is beside it, only at this version. Never rejects. */
  remove(code: string, version: number): Promise<WriteOutcome>;
  /** When each key last had the room open. */
  readSeen(code: string): Promise<ReadonlyMap<string, number>>;
  /**
   * Also deletes the times of all keys but `kept`. It changes neither the room's version nor its
   * expiry, and is lost if the store is out of reach.
   */
  noteSeen(code: string, keys: readonly string[], at: number, kept: readonly string[]): void;
  /** The row of the former member who had this key. */
  readFormer(code: string, key: string): Promise<Member | null>;
  /** The latest `LIMITS.chatKept` messages, oldest first. */
  readChat(code: string): Promise<ChatMessage[]>;
  /**
   * Calls back when another process may have changed the room: with the new version, or with null
   * if news may have been missed. Returns the function that stops it.
   */
  watch(code: string, onChange: (version: number | null) => void): () => void;
}

export interface SharedAttendance {
  /** Replaces this process's report of who has the room open. */
  report(here: Attendance): void;
  /** Withdraws the report and stops the calls. */
  leave(): void;
}

/** Tells the processes that serve a room who has it open on the others. */
export interface Presence {
  /** `onChange` has been called with what is known by the time this resolves. Never rejects. */
  share(code: string, onChange: (elsewhere: Attendance) => void): Promise<SharedAttendance>;
}

const NOBODY_TO_TELL: SharedAttendance = { report() {}, leave() {} };

export const SINGLE_PROCESS: Presence = { share: async () => NOBODY_TO_TELL };

export interface Thinker {
  /** A bot's whole turn. */
  plan(level: Level, view: View, seed: number): Promise<readonly Action[]>;
}

export interface TimeZones extends Pick<Context, 'instantOf'> {
  /** `instantOf` may be called once this has resolved. */
  load(): Promise<void>;
}

/** For rooms that have no game night. */
export const NO_TIME_ZONES: TimeZones = { load: async () => {}, instantOf: () => null };

export interface Services {
  readonly store: RoomStore;
  readonly presence: Presence;
  readonly thinker: Thinker;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly zones: TimeZones;
  /** Tells the holder of a key. Gives the milliseconds after which to try again, or null if done. */
  readonly notify: (room: Room, key: string, notice: Notice) => Promise<number | null>;
  readonly random: Random;
  readonly log: { error(fields: { err: unknown }, message: string): void };
  /** The hash that is stored in place of a secret. */
  readonly keyFor: (code: string, secret: string) => string;
}

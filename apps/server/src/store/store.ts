import { DAY_MS, HOUR_MS } from '@kings-corner/protocol';
import type { RoomStore, WriteOutcome } from '@kings-corner/room';
import { OperatorError } from '../operator-error.ts';
import type { Edit, Notes } from './notes.ts';

/** A line to add to one of the lists kept beside a room. */
export interface Line {
  readonly list: string;
  readonly text: string;
  /** How many of the list's latest lines to keep, if not all. */
  readonly keep?: number;
}

export interface Write {
  readonly code: string;
  /** Applied only if the stored room is at the version before this; 1 makes a new room. */
  readonly version: number;
  /** Null leaves the stored one as it is. */
  readonly setup: string | null;
  readonly play: string;
  /** Whether a game was ever started, which earns the room the longer life. */
  readonly started: boolean;
  readonly lines: readonly Line[];
  /** Made with the write. If one of them is out of date, the whole write is a conflict. */
  readonly edits?: readonly Edit[];
  /** When the room needs looking at, even with nobody there. Without this, it never does. */
  readonly dueAt?: number;
}

export interface Stored {
  readonly version: number;
  readonly setup: string;
  readonly play: string;
}

/**
 * Lives run on a store's own time, since a clock that is set ahead must delete nothing. That time
 * follows the wall clock from one sweep to the next, but never back, and never by more than this.
 */
export const LONGEST_STEP_MS = 6 * HOUR_MS;

/** Lines of a list, counted from 0, up to but without `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/** A store that is opened only to be read. */
export interface StoreReader extends Pick<Store, 'load' | 'close'> {
  codes(): Promise<string[]>;
}

/** No deadline is this far off, so a room that is due later was written under a clock set ahead. */
export const FURTHEST_DUE_MS = 8 * DAY_MS;

/** How long a room is kept after its last write. */
export interface Lifetimes {
  readonly startedMs: number;
  readonly unstartedMs: number;
}

/** Keeps text, and knows nothing of the game. Reads reject while the store is out of reach. */
export interface Store
  extends Notes,
    Pick<RoomStore, 'remove' | 'readSeen' | 'noteSeen' | 'watch'> {
  load(code: string): Promise<Stored | null>;
  /** Resolves once the room and its lines are durable, all together or not at all. Never rejects. */
  save(write: Write): Promise<WriteOutcome>;
  /** Oldest first. Only a list that keeps all its lines may be read in spans. */
  read(code: string, list: string, span?: Span): Promise<string[]>;
  /** How many lines such a list has. */
  count(code: string, list: string): Promise<number>;
  /**
   * The codes of rooms that are due by `now`, earliest first, and then those beyond
   * `FURTHEST_DUE_MS`. Each is next due at `againAt`, unless it is written first. Rejects if that
   * cannot be noted.
   */
  takeDue(now: number, most: number, againAt: number): Promise<string[]>;
  /** Rejects unless the store is sound, and can be written. */
  check(): Promise<void>;
  close(): Promise<void>;
}

export function refuseNewerFormat(stored: number, known: number): void {
  if (stored <= known) return;
  throw new OperatorError(
    `The data is in format ${stored}, from a newer Kings Corner. Upgrade, or restore a backup.`,
  );
}

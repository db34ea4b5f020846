import type { Clock } from '@kings-corner/protocol';
import type { Change, Room, WriteOutcome } from '@kings-corner/room';
import type { Db, Tables } from './schema.ts';

export type Revocation = Tables['revocations'];

/** A transaction, with what must follow once it has committed. */
export interface Transaction {
  readonly db: Db;
  readonly now: number;
  /** To be added to the journal. */
  readonly revoked: Revocation[];
  /** The tables' codes and the tokens' hashes whose sockets must be checked again. */
  readonly accessChanged: Set<string>;
  /** Set when something was deleted on request. */
  erases: boolean;
}

export function newTransaction(db: Db, now: number): Transaction {
  return { db, now, revoked: [], accessChanged: new Set(), erases: false };
}

export type AmendOutcome =
  Exclude<WriteOutcome, 'conflict'> | 'repeat' | 'unknown-table' | 'unreadable-table';

/** The two ways to write from outside an open room. */
export interface Writer {
  readonly db: Db;
  readonly clock: Clock;
  /** These run one at a time across all processes. `work` may be run twice. Rejects on failure. */
  transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result>;
  /** Changes a room, open or not, and tells its viewers. It counts as no use of it. Never rejects. */
  amend(
    code: string,
    change: (room: Room) => Change | 'repeat' | Promise<Change | 'repeat'>,
  ): Promise<AmendOutcome>;
}

// All that differs between SQLite and PostgreSQL. The queries are written once, on top of this.
import { type Presence, SINGLE_PROCESS, type WriteOutcome } from '@kings-corner/room';
import type { Db, RoomWrite } from './schema.ts';

/** How processes that share a database hear of each other's writes. None hears of its own. */
export interface Peers {
  readonly presence: Presence;
  /** Called after the commit. A room that was deleted is told of as its next version. */
  tellOfRoom(code: string, version: number): void;
  /** Calls back with the new version, or with null if news may have been missed, until stopped. */
  watchRoom(code: string, onChange: (version: number | null) => void): () => void;
  /** Called inside the transaction. Each topic is a table's code or a token's hash. */
  tellOfAccess(db: Db, topics: readonly string[]): Promise<void>;
  /** Calls back with a topic, or with null if news may have been missed. */
  watchAccess(onChange: (topic: string | null) => void): void;
}

export const NO_PEERS: Peers = {
  presence: SINGLE_PROCESS,
  tellOfRoom() {},
  watchRoom: () => () => {},
  tellOfAccess: async () => {},
  watchAccess() {},
};

/** `exclusive` transactions run one at a time across all processes, so what they read holds. */
export type Isolation = 'exclusive' | 'concurrent';

export interface Engine {
  /** For reads, which reject while the database is out of reach. Never use it inside `transaction`. */
  readonly db: Db;
  readonly peers: Peers;
  /** Resolves once it is durable. `work` may be run twice, so it must change only the database. */
  transaction<Result>(isolation: Isolation, work: (db: Db) => Promise<Result>): Promise<Result>;
  /** What became of a transaction that rejected with this. */
  outcomeOf(error: unknown): Exclude<WriteOutcome, 'saved'>;
  /** Replaces a room's row if that is one version older, together with other rooms'. Never rejects. */
  saveMove(row: RoomWrite): Promise<WriteOutcome>;
  /** Something was deleted on request, and must not stay in the database's files. Never rejects. */
  erase(): Promise<void>;
  /** Rejects unless the database can be written. */
  check(): Promise<void>;
  close(): Promise<void>;
}

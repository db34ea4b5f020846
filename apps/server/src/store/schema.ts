// The tables of stored format 3, the same on SQLite and PostgreSQL.
import type { Kysely } from 'kysely';
import { OperatorError } from '../operator-error.ts';

export const FORMAT = 3;

/** JSON with a checksum. See `documents.ts`. */
type Document = string;
/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** The last three are of one table, and their `hash` begins with its code and a space. */
export const REVOCATION_KINDS = [
  'token',
  'device',
  'link',
  'person',
  'table',
  'member',
  'membership',
  'ownerLink',
] as const;

/** A `key` is what a room knows a member by, a `member` their id there, and a `link` a secret's hash. */
export interface Tables {
  /** Values that all processes share, such as the store's id. */
  meta: { name: string; value: Document };
  /** `used_at` is by the store's own time. */
  rooms: { code: string; version: number; used_at: number; due_at: number | null; play: Document };
  /** These two are apart from `rooms`, so that a move rewrites only a small row. */
  setups: { code: string; is_empty: Flag; setup: Document };
  logs: { code: string; log: Document };
  seen: { code: string; key: string; at: number };
  /** A claim changes a member's key, so `key` says who wrote it. Older formats did not note that. */
  chat: { code: string; number: number; member: string; key: string | null; message: Document };
  rounds: { code: string; game: number; round: number; record: Document };
  /** The id by which a game's rounds can be shared without the table's code. */
  reviews: { id: string; code: string; game: number };
  former_members: { code: string; member: string; key: string; played: number; details: Document };
  persons: { id: string; profile: Document; device_games: number };
  /** How a person did at the deal of one `date`. */
  days: { person: string; date: string; result: Document };
  /** A device that has only used seat links has no person. */
  devices: {
    id: string;
    person: string | null;
    added_at: number;
    used_at: number;
    label: Document;
    push: Document | null;
  };
  tokens: { hash: string; device: string; used_at: number };
  /**
   * One that a seat `link` gave is `ended` with the member's links, and then opens nothing. A key has
   * two persons once a claim between them is confirmed.
   */
  memberships: {
    code: string;
    key: string;
    person: string;
    basis: 'own' | 'link' | 'ended';
    is_hidden: Flag;
  };
  /** The secrets that a device has shown, each with the seat that it is kept for. */
  device_seats: { device: string; link: string; code: string; key: string; is_hidden: Flag };
  /** `inviter` is the device that made an invite's link. */
  seat_links: { link: string; code: string; key: string; inviter: string | null };
  pairings: { hash: string; person: string; lapses_at: number; offer: Document };
  /**
   * Ids begin with the game's end, and so sort by it. A game outlives its table, without its `code`,
   * while it is in someone's record. One that was played on a device has `device_game` instead.
   */
  games: {
    id: string;
    code: string | null;
    number: number;
    device_game: string | null;
    result: Document;
  };
  /** Each player's part in a game, with all that totals are made of. */
  parts: {
    game: string;
    member: string;
    key: string | null;
    person: string | null;
    /** A person who held two seats of one game has only the better one in their record. */
    in_record: Flag;
    /** Tells apart the players who are no person: computers by level, and members by id. */
    rival: string;
    /** A computer's line in its table's standings. */
    computer: string | null;
    /** The line of this player's partnership there. */
    partnership: string | null;
    team: number | null;
    won: Flag;
    rounds: number;
    cards_left: number;
    /** Null until the coach has been through the game. The next three are sums over those rounds. */
    rounds_judged: number | null;
    points_lost: number;
    kings: number;
    kings_expected: number;
  };
  /** The rounds of a game that was played on a device, and the id by which they can be shared. */
  device_rounds: { game: string; review: string; record: Document };
  /** What a game added to a line of its season's standings. See `scores.ts`. */
  scores: {
    code: string;
    kind: 'player' | 'partnership';
    season: number;
    line: string;
    game: number;
    games: number;
    wins: number;
    rounds_won: number;
    points: number;
  };
  /** What has been ended for good. See `revocations.ts`. */
  revocations: { kind: (typeof REVOCATION_KINDS)[number]; hash: string };
}

/** A room's next row, with its log when that is due. */
export type RoomWrite = Tables['rooms'] & { log: Document | null };

export type Db = Kysely<Tables>;

/** Each table comes after those that it refers to. */
export const TABLE_NAMES = [
  'meta',
  'rooms',
  'setups',
  'logs',
  'seen',
  'chat',
  'rounds',
  'reviews',
  'former_members',
  'persons',
  'days',
  'devices',
  'tokens',
  'memberships',
  'device_seats',
  'seat_links',
  'pairings',
  'games',
  'parts',
  'device_rounds',
  'scores',
  'revocations',
] as const satisfies (keyof Tables)[];

export function refuseNewerFormat(stored: number): void {
  if (stored <= FORMAT) return;
  throw new OperatorError(
    `The data is in format ${stored}, from a newer Kings Corner. Upgrade, or restore a backup.`,
  );
}

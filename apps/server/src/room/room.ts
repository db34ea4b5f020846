import type { BotLevel, RoomSettings } from '@kings-corner/protocol';
import type { Action, Game, HouseRules, Teams } from '@kings-corner/rules';

export interface Member {
  readonly id: string;
  readonly name: string;
  /** The hash of the member's secret. */
  readonly key: string;
  readonly waiting: boolean;
  readonly played: number;
  readonly won: number;
  readonly timeOuts: number;
}

export type Occupant =
  | { readonly kind: 'member'; readonly id: string; readonly standIn: boolean }
  | { readonly kind: 'bot'; readonly id: string; readonly name: string; readonly level: BotLevel }
  /** Someone who left after the game, whose name its results still need. */
  | { readonly kind: 'gone'; readonly id: string; readonly name: string };

export interface Claim {
  readonly id: number;
  readonly member: string;
  /** The key that the member will have if the claim goes through. */
  readonly key: string;
  readonly agreedAt: number | null;
}

/**
 * While it is the same object, the room part is not sent and the setup is not stored.
 * So whatever deals, ends a round or changes a game's rules must make a new one.
 */
export interface Table {
  readonly name: string;
  readonly owner: string | null;
  readonly members: readonly Member[];
  readonly seats: readonly Occupant[];
  readonly rules: HouseRules;
  readonly teams: Teams;
  readonly settings: RoomSettings;
  readonly claim: Claim | null;
  readonly paused: boolean;
  /** The members who want the next deal. */
  readonly ready: readonly string[];
  /** The keys that lost or gave up a seat in this round, and so know its hand. */
  readonly vacated: readonly { readonly key: string; readonly seat: number }[];
  readonly gamesStarted: number;
  /** The last number given to a member, bot or claim. */
  readonly lastId: number;
}

/** A game, and what the room needs to keep it moving. */
export interface Match {
  readonly game: Game;
  /** The id of the last action. */
  readonly last: string;
  readonly lastAt: number;
  readonly turnStartedAt: number;
  /** What is left of the turn that a bot has thought out. */
  readonly plan: readonly Action[];
  readonly botSeed: number;
}

/** All that is stored for a room, but for its lists. */
export interface Room {
  readonly code: string;
  readonly version: number;
  /** The version in which `table` last changed. */
  readonly tableVersion: number;
  readonly usedAt: number;
  readonly table: Table;
  readonly match: Match | null;
  readonly chatCount: number;
  /** The latest moves and chat messages, each as its sender and id. */
  readonly recentMoves: readonly string[];
  readonly recentChat: readonly string[];
}

export function newRoom(code: string, hostName: string, rules: HouseRules, now: number): Room {
  return {
    code,
    version: 0,
    tableVersion: 0,
    usedAt: now,
    table: {
      name: `${hostName}’s table`,
      owner: null,
      members: [],
      seats: [],
      rules,
      teams: 0,
      settings: { help: true, timer: null, pace: 'steady', locked: false },
      claim: null,
      paused: false,
      ready: [],
      vacated: [],
      gamesStarted: 0,
      lastId: 0,
    },
    match: null,
    chatCount: 0,
    recentMoves: [],
    recentChat: [],
  };
}

export function withTable(room: Room, changes: Partial<Table>): Room {
  return { ...room, table: { ...room.table, ...changes } };
}

/** Starts the turn's time, and a bot's pause, again. */
export function withFreshClock(room: Room, now: number): Room {
  return room.match ? { ...room, match: { ...room.match, lastAt: now, turnStartedAt: now } } : room;
}

/** The game that has started and has no winner yet. */
export function liveMatch({ match }: Room): Match | null {
  return match && !match.game.winners ? match : null;
}

/** Gives a changed room its place in the line of versions. */
export function nextVersion(before: Room, after: Room, now: number): Room {
  const version = before.version + 1;
  const tableVersion = after.table === before.table ? before.tableVersion : version;
  return { ...after, version, tableVersion, usedAt: now };
}

// All that a room remembers, but for its lists. A store checks what it reads against these schemas.
import { BOT_LEVELS } from '@kings-corner/protocol';
import { settingsSchema } from '@kings-corner/protocol/schemas';
import { type HouseRules, TEAM_COUNTS } from '@kings-corner/rules';
import {
  actionSchema,
  gameSchema,
  houseRulesSchema,
  type Infer,
} from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';

const id = z.string();
/** The hash of a secret. */
const key = z.string();
const time = z.number();

const member = z.object({
  id,
  name: z.string(),
  key,
  waiting: z.boolean(),
  played: z.int(),
  won: z.int(),
  timeOuts: z.int(),
});

const occupant = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('member'), id, standIn: z.boolean() }),
  z.object({ kind: z.literal('bot'), id, name: z.string(), level: z.enum(BOT_LEVELS) }),
  /** Someone who left after the game, whose name its results still need. */
  z.object({ kind: z.literal('gone'), id, name: z.string() }),
]);

/** `key` is the one that the member will have if the claim goes through. */
const claim = z.object({ id: z.int(), member: id, key, agreedAt: z.nullable(time) });

/** A game, and what the room needs to keep it moving. */
const match = z.object({
  game: gameSchema,
  /** The id of the last action. */
  last: z.string(),
  lastAt: time,
  turnStartedAt: time,
  /** What is left of the turn that a bot has planned. */
  plan: z.array(actionSchema),
  botSeed: z.int(),
});

export const roomSchema = z.object({
  code: z.string(),
  version: z.int(),
  /** The version in which the setup last changed. See `versions.ts`. */
  setupVersion: z.int(),
  usedAt: time,
  /** Until the host names it, a room is called after its creator, in each reader's language. */
  name: z.union([z.string(), z.object({ after: z.string() })]),
  owner: z.nullable(id),
  members: z.array(member),
  seats: z.array(occupant),
  rules: houseRulesSchema,
  teams: z.literal(TEAM_COUNTS),
  settings: settingsSchema,
  claim: z.nullable(claim),
  paused: z.boolean(),
  /** The members who want the next deal. */
  ready: z.array(id),
  /** The keys that lost or gave up a seat in this round, and so know its hand. */
  vacated: z.array(z.object({ key, seat: z.int() })),
  gamesStarted: z.int(),
  /** The last number given to a member, bot or claim. */
  lastId: z.int(),
  match: z.nullable(match),
  chatCount: z.int(),
  /** The latest moves and chat messages, each as its sender and id. */
  recentMoves: z.array(z.string()),
  recentChat: z.array(z.string()),
});

export type Room = Infer<typeof roomSchema>;
export type Member = Infer<typeof member>;
export type Occupant = Infer<typeof occupant>;
export type Claim = Infer<typeof claim>;
export type Match = Infer<typeof match>;

export function newRoom(code: string, creator: string, rules: HouseRules, now: number): Room {
  return {
    code,
    version: 0,
    setupVersion: 0,
    usedAt: now,
    name: { after: creator },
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
    match: null,
    chatCount: 0,
    recentMoves: [],
    recentChat: [],
  };
}

/** The game that has started and has no winner yet. */
export function matchUnderWay({ match }: Room): Match | null {
  return match && !match.game.winners ? match : null;
}

export function withMatch(room: Room, changes: Partial<Match>): Room {
  return room.match ? { ...room, match: { ...room.match, ...changes } } : room;
}

/** Starts the turn's time, and a bot's pause, again. */
export function withFreshClock(room: Room, now: number): Room {
  return withMatch(room, { lastAt: now, turnStartedAt: now });
}

/** For code that runs only in a game. */
export function matchOf({ match }: Room): Match {
  if (!match) throw new Error('The room has no game');
  return match;
}

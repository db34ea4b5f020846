// All that a room remembers, but for its lists. A store checks what it reads against these schemas.
import { BOT_LEVELS, type Phase, SIGNS } from '@kings-corner/protocol';
import {
  announcementSchema,
  clearedChatSchema,
  participantSchema,
  roundRefSchema,
  settingsSchema,
  turnMarkSchema,
} from '@kings-corner/protocol/schemas';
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
  face: z.nullable(z.string()),
  key,
  /** Whether they have finished a round here. From then on they are never forgotten. */
  hasPlayed: z.boolean(),
  played: z.int(),
  won: z.int(),
  timeOuts: z.int(),
  /** How many games had started when they last sat down. The longest seated sit out first. */
  seatedAfter: z.int(),
  /** When they were asked "Still there?", until they answer. */
  askedAt: z.nullable(time),
  unseen: z.array(roundRefSchema),
});

const occupant = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('member'), id, standIn: z.boolean() }),
  z.object({ kind: z.literal('bot'), id, name: z.string(), level: z.enum(BOT_LEVELS) }),
  /** Someone who has left a seat that closes with the next deal. */
  z.object({ kind: z.literal('gone'), id, name: z.string() }),
]);

const claim = z.object({
  id: z.int(),
  member: id,
  /** The key that the member will have if the claim goes through. */
  key,
  sign: z.enum(SIGNS),
  at: time,
  agreed: z.nullable(z.object({ at: time, by: z.nullable(id) })),
});

/** What a claim took from a key, which may take it all back. */
const displacement = z.object({
  key,
  member: id,
  name: z.string(),
  face: z.nullable(z.string()),
  /** Who owned the room before. */
  owner: z.nullable(id),
  /** The member that the claimant had joined as, and gave up. */
  double: z.nullable(id),
  at: time,
  agreedBy: z.nullable(z.string()),
  toldAt: z.nullable(time),
});

const knock = z.object({
  id: z.int(),
  key,
  name: z.nullable(z.string()),
  sign: z.enum(SIGNS),
  at: time,
});

/** Something that a member of a slow room is to be told, wherever they are. */
const notice = z.object({
  member: id,
  kind: z.enum(['turn', 'deadline', 'nudge', 'over', 'claim', 'knock']),
  /** The name of whoever nudged or knocked, or of the member who is claimed. */
  from: z.nullable(z.string()),
  /** When to try to send it. */
  at: time,
  tries: z.int(),
});

/** Who had a seat as a round ended. */
const finisher = z.extend(participantSchema, {
  /** Who the seat was made for. Unlike its number, this lasts through the game. */
  madeFor: id,
  /** Null for a round that the first release played. */
  cardsLeft: z.nullable(z.int()),
});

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
  /** How much of the turn's time had gone before `turnStartedAt`, as after a pause. */
  spentMs: z.number(),
  /** Whether this turn's one reminder of its deadline has gone. */
  reminded: z.boolean(),
  /** When a nudge last became a notice in this turn. */
  nudgedAt: z.nullable(time),
  /** How many deadlines have passed since a member last moved. */
  missed: z.int(),
  /** For each seat, who it was made for. */
  madeFor: z.array(id),
  /** For each finished round, who had each seat. */
  finishers: z.array(z.array(finisher)),
  marks: z.array(turnMarkSchema),
  lastRoundBy: z.nullable(z.string()),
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
  /** Those who left or were removed. They have no access, and get their standings back on joining. */
  former: z.array(member),
  seats: z.array(occupant),
  /** The members who want a seat, first in line first, with how many games had started by then. */
  line: z.array(z.object({ id, since: z.int(), dealtIn: z.optional(z.boolean()) })),
  rules: houseRulesSchema,
  ourRules: z.nullable(houseRulesSchema),
  teams: z.literal(TEAM_COUNTS),
  /** For each number of teams that the room has used, who belongs in which team. */
  partners: z.array(z.array(z.array(id))),
  rotatePartners: z.boolean(),
  /** How many games each pair has played as partners. See `pairKey`. */
  pairings: z.record(z.string(), z.int()),
  settings: settingsSchema,
  call: z.nullable(z.string()),
  claim: z.nullable(claim),
  /** Earliest first. */
  displacements: z.array(displacement),
  knocks: z.array(knock),
  /** The keys that were let in since the room was locked. */
  admitted: z.array(key),
  /** The hash of the secret in the operator's link, and the keys that have shown it. */
  ownerLink: z.nullable(z.object({ key, until: time, openers: z.array(key) })),
  announcements: z.array(announcementSchema),
  clearedChat: z.array(clearedChatSchema),
  /** At most one for each member. */
  notices: z.array(notice),
  /** When someone that the room is waiting for last did anything but move. */
  awaitedActedAt: time,
  paused: z.boolean(),
  /** The members who want the next deal. */
  ready: z.array(id),
  /** The keys that lost or gave up a seat in this round, and so know its hand. */
  vacated: z.array(z.object({ key, seat: z.int() })),
  gamesStarted: z.int(),
  /** The last number given to a member, bot, claim or knock. */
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
export type Displacement = Infer<typeof displacement>;
export type Notice = Infer<typeof notice>;
export type Finisher = Infer<typeof finisher>;
export type Match = Infer<typeof match>;

/** Whether these rules are more than a preset. The number of rounds is a choice for one evening. */
export function hasOwnChanges(rules: HouseRules): boolean {
  return Object.keys(rules).some((option) => option !== 'preset' && option !== 'rounds');
}

export function newRoom(code: string, creator: string, rules: HouseRules, now: number): Room {
  return {
    code,
    version: 0,
    setupVersion: 0,
    usedAt: now,
    name: { after: creator },
    owner: null,
    members: [],
    former: [],
    seats: [],
    line: [],
    rules,
    ourRules: hasOwnChanges(rules) ? rules : null,
    teams: 0,
    partners: [],
    rotatePartners: false,
    pairings: {},
    settings: {
      help: true,
      timer: null,
      pace: 'steady',
      locked: false,
      slow: false,
      deadline: null,
    },
    call: null,
    claim: null,
    displacements: [],
    knocks: [],
    admitted: [],
    ownerLink: null,
    announcements: [],
    clearedChat: [],
    notices: [],
    awaitedActedAt: now,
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

export function phaseOf({ match }: Room): Phase {
  if (!match) return 'lobby';
  if (match.game.winners) return 'over';
  return match.game.round.ending ? 'betweenRounds' : 'playing';
}

/** The game that has started and has no winner yet. */
export function matchUnderWay({ match }: Room): Match | null {
  return match && !match.game.winners ? match : null;
}

export function withMatch(room: Room, changes: Partial<Match>): Room {
  return room.match ? { ...room, match: { ...room.match, ...changes } } : room;
}

export function freshClock(
  now: number,
): Pick<Match, 'lastAt' | 'turnStartedAt' | 'spentMs' | 'reminded' | 'nudgedAt'> {
  return { lastAt: now, turnStartedAt: now, spentMs: 0, reminded: false, nudgedAt: null };
}

/** Starts the turn's time, and a bot's pause, again. */
export function withFreshClock(room: Room, now: number): Room {
  return withMatch(room, freshClock(now));
}

/** For code that runs only in a game. */
export function matchOf({ match }: Room): Match {
  if (!match) throw new Error('The room has no game');
  return match;
}

// A room as it is stored. Its chat, rounds, results and former members are rows beside it.
import { BOT_LEVELS, SIGNS } from '@kings-corner/protocol';
import {
  announcementSchema,
  clearedChatSchema,
  missedRoundSchema,
  missedSchema,
  participantSchema,
  settingsSchema,
  turnMarkSchema,
  watchedSchema,
} from '@kings-corner/protocol/schemas';
import { TEAM_COUNTS } from '@kings-corner/rules';
import { actionSchema, gameSchema, houseRulesSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';

const id = z.string();
/** What the room knows a person by. It is never sent. */
const key = z.string();
const time = z.number();
/** A name as it was at the time. The id is null where old data had only the name. */
const label = z.object({ id: z.nullable(id), name: z.string() });

export const memberSchema = z.object({
  id,
  name: z.string(),
  face: z.nullable(z.string()),
  key,
  /** The room's version when they became a regular. Null for a guest. */
  regularSince: z.nullable(z.int()),
  /** How many messages there were when they joined. A guest reads only later ones. */
  chatAfter: z.int(),
  /** Until its link is first opened. `intent` is the id of the intent that made it. */
  invite: z.nullable(z.object({ by: id, intent: z.optional(id) })),
  /** What their invite by name chose for them. */
  prefers: z.optional(z.object({ easy: z.boolean(), language: z.nullable(z.string()) })),
  /** How many seat links have been made for them, and not ended. */
  links: z.int(),
  sharesWith: z.array(id),
  played: z.int(),
  won: z.int(),
  timeOuts: z.int(),
  /** How many games had started when they last sat down. The longest seated sit out first. */
  seatedAfter: z.int(),
  /** When they were asked "Still there?", until they answer. */
  askedAt: z.nullable(time),
  /** See `told.ts`. */
  unseen: z.array(missedRoundSchema),
  /** How many rounds have left `unseen` without being shown. */
  roundsSkipped: z.int(),
  standInTurns: z.int(),
  told: missedSchema,
  watched: z.nullable(watchedSchema),
});

const occupant = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('member'), id, standIn: z.boolean() }),
  z.object({ kind: z.literal('bot'), id, name: z.string(), level: z.enum(BOT_LEVELS) }),
  /** A seat that closes with the next deal. `was` is the id of whoever left it. */
  z.object({ kind: z.literal('gone'), id, name: z.string(), was: z.nullable(id) }),
]);

const claim = z.object({
  id: z.int(),
  member: id,
  /** The key that the member will have if the claim goes through. */
  key,
  /** The claimant's other keys, whose consent would be the claimant's own. */
  kin: z.array(key),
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
  /** The member's standings, without the games that claimants played. */
  played: z.int(),
  won: z.int(),
  /** How many messages there were. The member's later ones are the claimant's. */
  chatCount: z.int(),
  /** Who owned the room before. Null once it has been handed over, which is not undone. */
  owner: z.nullable(id),
  ownerUnconfirmed: z.boolean(),
  /** The member that the claimant had joined as, and gave up. */
  double: z.nullable(id),
  at: time,
  agreedBy: z.nullable(label),
  toldAt: z.nullable(time),
});

/** With no name, it is a shared screen's. */
const knock = z.object({
  id: z.int(),
  key,
  name: z.nullable(z.string()),
  sign: z.enum(SIGNS),
  at: time,
});

/** A knock that was answered yes. A shared screen also reads the messages after `chatAfter`. */
const admission = z.object({ key, by: z.nullable(id), chatAfter: z.nullable(z.int()) });

const announcement = z.extend(announcementSchema, {
  /** Whom `about` names: a member's id, or the key of someone who knocked. */
  subject: z.nullable(z.string()),
  isByGuest: z.boolean(),
});

/** Something that a member is to be told, wherever they are. */
const notice = z.object({
  member: id,
  kind: z.enum([
    'turn',
    'deadline',
    'nudge',
    'over',
    'claim',
    'knock',
    'soon',
    'moved',
    'calledOff',
  ]),
  /** The name of whoever nudged or knocked, or of the member who is claimed. */
  from: z.nullable(z.string()),
  /** When to try to send it. */
  at: time,
  tries: z.int(),
});

/** Someone who has had a seat in this game. A claimed member is one holder for each key. */
const holder = z.extend(participantSchema, {
  /** Null for a computer. */
  key: z.nullable(key),
  turns: z.int(),
  /** The rounds that they finished there, and the cards in their hand at those ends, in all. */
  rounds: z.int(),
  cardsLeft: z.int(),
});

/** A player shows their hand to a helper. Both are keys, so that a claimant inherits neither part. */
const helping = z.object({
  player: key,
  helper: key,
  /** How many turns the round had when they asked. */
  turn: z.int(),
  /** It holds while `after` is the last action. */
  pointed: z.nullable(z.object({ after: z.string(), action: actionSchema })),
});

/** The next game's time. `wallTime` and all after it belong to one occurrence. */
const gameNight = z.object({
  /** The room's versions when it was first set and last changed, by which a calendar knows it. */
  series: z.int(),
  revision: z.int(),
  /** As the host gave them: 2030-01-04T19:30 and Europe/Paris. */
  firstWallTime: z.string(),
  zone: z.string(),
  weekly: z.boolean(),
  checkedAt: time,
  wallTime: z.string(),
  at: time,
  isOff: z.boolean(),
  answers: z.array(z.object({ member: id, coming: z.boolean() })),
  reminded: z.boolean(),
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
  /** By seat, once the line-up has changed. See `next-round.ts`. */
  colors: z.optional(z.array(z.int())),
  /** For each member who has not moved since missing a deadline, when that turn began. */
  neglectedSince: z.record(id, time),
  /** By seat. See `holders.ts`. */
  holders: z.array(z.array(holder)),
  /** The same for the latest seats to have closed. */
  closedSeats: z.array(z.array(holder)),
  /** How many turns of this round `holders` includes. */
  turnsCounted: z.int(),
  /** Once the round has ended, and by seat: who finished it, and for whom the game counts. */
  playedBy: z.nullable(z.array(participantSchema)),
  countsFor: z.nullable(z.array(participantSchema)),
  marks: z.array(z.extend(turnMarkSchema, label.shape)),
  lastRoundBy: z.nullable(label),
});

export const roomSchema = z.object({
  code: z.string(),
  version: z.int(),
  /** The version in which the setup last changed. See `versions.ts`. */
  setupVersion: z.int(),
  usedAt: time,
  /** Until the owner names it, a room is called after its creator, in each reader's language. */
  name: z.union([z.string(), z.object({ after: z.string() })]),
  owner: z.nullable(id),
  /** A claim made the owner, who has a regular's powers until it is confirmed. */
  ownerUnconfirmed: z.boolean(),
  members: z.array(memberSchema),
  /** A cache of the rows of those who left or were removed. See `former.ts`. */
  former: z.array(memberSchema),
  seats: z.array(occupant),
  /** The members who want a seat, first in line first. */
  line: z.array(
    z.object({
      id,
      /** How many games had started by then. */
      since: z.int(),
      dealtIn: z.optional(z.boolean()),
      /** A game or an evening began while they were away, and they have not been back. */
      missed: z.optional(z.boolean()),
      /** The computer whose seat a guest has asked for. */
      bot: z.optional(id),
    }),
  ),
  rules: houseRulesSchema,
  ourRules: z.nullable(houseRulesSchema),
  teams: z.literal(TEAM_COUNTS),
  /** For each number of teams that the room has used, who belongs in which team. */
  partners: z.array(z.array(z.array(id))),
  rotatePartners: z.boolean(),
  /** How many games each pair has played as partners. See `pairKey`. */
  pairings: z.record(z.string(), z.int()),
  settings: settingsSchema,
  /** The host who locked the room, unless that was the owner. */
  lockedBy: z.nullable(id),
  call: z.nullable(z.string()),
  gameNight: z.nullable(gameNight),
  helping: z.nullable(helping),
  claim: z.nullable(claim),
  /** Earliest first. */
  displacements: z.array(displacement),
  /** The claimant's key of the last claim to be confirmed. Its connections must open the room again. */
  retiredKey: z.nullable(key),
  knocks: z.array(knock),
  /** Locking the room empties it. */
  admitted: z.array(admission),
  /** The hash of the secret in the operator's link, and the keys that have shown it. */
  ownerLink: z.nullable(z.object({ key, until: time, openers: z.array(key) })),
  announcements: z.array(announcement),
  /** The messages up to this number have been deleted. */
  chatClearedThrough: z.int(),
  clearedChat: z.array(clearedChatSchema),
  /** For each member, at most one about the game and one about the game night. */
  notices: z.array(notice),
  /** When someone that the room is waiting for last did anything but move. */
  awaitedActedAt: time,
  paused: z.boolean(),
  /** The members who want the next deal. */
  ready: z.array(id),
  /** The keys that lost, gave up or helped with a seat in this round, and so know its hand. */
  vacated: z.array(z.object({ key, seat: z.int() })),
  gamesStarted: z.int(),
  /** The number of each season's first game. */
  seasons: z.array(z.int()),
  /** The last number given to a member, bot, claim or knock. */
  lastId: z.int(),
  match: z.nullable(match),
  chatCount: z.int(),
  /** The latest moves and chat messages, each as its sender and id. */
  recentMoves: z.array(z.string()),
  recentChat: z.array(z.string()),
});

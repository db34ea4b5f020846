// What the server tells a page about its person, and about a table's history.
import type { Infer } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import { daysSchema } from './day-schema.ts';
import { BOT_LEVELS } from './limits.ts';
import type { PersonCall } from './person-requests.ts';
import { gameNightPartSchema, gameResultSchema, participantSchema } from './schemas.ts';

export { daySchema } from './day-schema.ts';
export type { PersonCall, PersonRequest } from './person-requests.ts';

/** ISO 8601. */
const time = z.string();
const face = z.nullable(z.string());

/** Names of products, such as Safari and iPhone, which no language translates. */
export const deviceLabelSchema = z.object({
  browser: z.nullable(z.string()),
  system: z.nullable(z.string()),
});

const profile = z.object({
  name: z.string(),
  face,
  language: z.nullable(z.string()),
  /** Easy view. Absent until the person has chosen. */
  easy: z.optional(z.boolean()),
  /** In the order that they were added. */
  devices: z.array(
    z.object({
      id: z.string(),
      label: deviceLabelSchema,
      addedAt: time,
      usedAt: time,
      isThis: z.boolean(),
    }),
  ),
});

/** As in a snapshot: `name` is null while `namedAfter` is set. */
const tableName = { name: z.nullable(z.string()), namedAfter: z.nullable(z.string()) };

/** One of the person's members at a table. A `displaced` one was claimed by someone else. */
const membership = z.object({
  member: z.string(),
  name: z.string(),
  standing: z.enum(['member', 'former', 'displaced']),
});

/** A seat that is not the person's own is kept for this device: a link's, or someone else's on it. */
const seat = z.extend(membership, { isOwn: z.boolean() });

const table = z.object({
  code: z.string(),
  ...tableName,
  usedAt: time,
  phase: z.enum(['lobby', 'playing', 'betweenRounds', 'over']),
  isYourTurn: z.boolean(),
  /** In seat order. Empty for someone who has left the table. */
  players: z.array(participantSchema),
  you: z.array(seat),
  /** For a member, if a time is set. */
  gameNight: z.optional(gameNightPartSchema),
  /** While they play in a round. `rival` is the best total but their own. */
  score: z.optional(z.object({ round: z.int(), sides: z.int(), own: z.int(), rival: z.int() })),
  /** For a member of a slow table. */
  slow: z.optional(
    z.object({
      /** The name of the person whose turn it is. */
      waitingFor: z.nullable(z.string()),
      /** Milliseconds until their deadline. */
      remaining: z.nullable(z.number()),
      /** Whether there is a result that this person has not seen. */
      hasUnseen: z.boolean(),
    }),
  ),
});

/** A game in a person's record. */
const pastGame = z.object({
  id: z.string(),
  isOnDevice: z.boolean(),
  /** Null for a game on a device, and at a table that is gone, or locked against the person. */
  table: z.nullable(z.object({ code: z.string(), ...tableName })),
  /** The id of its rounds at `api/reviews/ID`, while the person may read them. */
  review: z.nullable(z.string()),
  /** It always has `players`. */
  result: gameResultSchema,
  /** The person's id among them. */
  you: z.string(),
  /** Their seat, for a game on a device. At a table it may change from round to round. */
  seat: z.optional(z.nullable(z.int())),
});

const tally = { games: z.int(), wins: z.int() };

/** `wins` are the person's own, and `theirWins` the other's. Computers are known by their level. */
const company = z.object({
  name: z.string(),
  face,
  bot: z.nullable(z.enum(BOT_LEVELS)),
  ...tally,
  theirWins: z.int(),
});

const record = z.object({
  ...tally,
  /** Wins in a row. */
  streak: z.int(),
  bestStreak: z.int(),
  /** On average at the end of a round, or null before there is one to count. */
  cardsLeft: z.nullable(z.number()),
  /** Most games first. */
  rivals: z.array(company),
  partners: z.array(company),
  /** The latest games, oldest first. */
  form: z.array(z.object({ endedAt: time, won: z.boolean(), cardsLeft: z.nullable(z.number()) })),
});

const progress = z.object({
  /** Those with a judged round. `pointsLost` is a round's average, as points of `classic`. */
  weeks: z.array(z.object({ start: time, rounds: z.int(), pointsLost: z.number() })),
  /** In the hands that the person was dealt, and in as many hands on average. */
  kings: z.object({ rounds: z.int(), dealt: z.int(), expected: z.number() }),
  /** The level to try next, with the latest games against the one that was beaten. */
  stepUp: z.nullable(z.object({ beaten: z.enum(BOT_LEVELS), next: z.enum(BOT_LEVELS), ...tally })),
  /** Some games are still to be judged. Each call judges more. */
  isPartial: z.boolean(),
});

/** A device code, as both devices see it. */
const pairing = z.object({
  code: z.string(),
  state: z.enum(['offered', 'asked', 'agreed', 'declined']),
  /** Milliseconds until the code lapses. */
  remaining: z.number(),
  /** Who offers it. */
  person: z.object({ name: z.string(), face }),
  /** The device that entered it. Both screens show `sign`. `merges` names the person that it had. */
  asker: z.nullable(
    z.object({ sign: z.string(), label: deviceLabelSchema, merges: z.nullable(z.string()) }),
  ),
});

const done = z.object({});

/** What each call answers with status 200. */
export const PERSON_ANSWERS = {
  get: z.object({ person: z.nullable(profile) }),
  save: z.object({ person: profile }),
  signOut: done,
  forget: done,
  /** All that is stored about the person, as a file to download. */
  export: z.looseObject({}),

  /** Last used first. */
  tables: z.object({ tables: z.array(table) }),
  seats: z.object({ seats: z.array(seat) }),
  handIn: done,
  forgetTable: done,
  rsvp: done,

  record,
  progress,
  /** Newest first. Send `next` as `before` for the page that follows. */
  games: z.object({
    games: z.array(pastGame),
    next: z.nullable(z.string()),
  }),
  addGames: done,

  days: z.object({ days: daysSchema }),
  addDays: done,

  offerCode: pairing,
  enterCode: pairing,
  checkCode: pairing,
  answerCode: pairing,

  /** The server's public key for Web Push, or null if that is turned off. */
  pushKey: z.object({
    key: z.nullable(z.string()),
    isSubscribed: z.boolean(),
    /** The device asked for notifications, and its push service has ended the subscription. */
    hasLapsed: z.optional(z.boolean()),
  }),
  subscribe: done,
  unsubscribe: done,
} satisfies Record<PersonCall, z.ZodMiniType>;

/** What a call answers with any other status. */
export const personRefusalSchema = z.object({
  code: z.enum([
    'bad-request',
    'bad-name',
    'wrong-origin',
    /** The device's token was revoked. The page clears what it kept, and makes a new one. */
    'signed-out',
    'no-person',
    'unknown-code',
    'own-code',
    'not-a-member',
    'time-changed',
    'last-device',
    'too-many-devices',
    'too-many-games',
    'push-off',
    'unknown-push-service',
    'too-fast',
    'unavailable',
  ]),
  /** For the programmer: which field was wrong, and how. */
  detail: z.optional(z.string()),
});

/** `api/tables/CODE/history?before=N`. Newest first, with the games that were abandoned. */
export const historySchema = z.object({
  games: z.array(gameResultSchema),
  next: z.nullable(z.int()),
});

/** `api/tables/CODE/standings`. Most wins first. */
export const standingsSchema = z.object({
  partnerships: z.array(z.object({ players: z.array(participantSchema), ...tally })),
  computers: z.array(z.extend(participantSchema, tally)),
});

/** A player or a partnership in a season's standings. Equals share a `place`. */
const seasonLine = z.object({
  players: z.array(participantSchema),
  place: z.int(),
  ...tally,
  roundsWon: z.int(),
  /** A game gives one for each player or partnership that was beaten, and one for the win. */
  points: z.int(),
});

/** `api/tables/CODE/seasons/N`. Most points first, and then most wins. */
export const seasonSchema = z.object({
  number: z.int(),
  /** With those that were abandoned. `from` and `to` are when the first and the last ended. */
  games: z.int(),
  from: z.nullable(time),
  to: z.nullable(time),
  players: z.array(seasonLine),
  partnerships: z.array(seasonLine),
  /** For each of the first few `players`, their points `after` so many games. */
  race: z.object({ after: z.array(z.int()), points: z.array(z.array(z.int())) }),
});

/** `api/tables/CODE/seasons`: those that have ended, latest first. */
export const seasonsSchema = z.object({
  current: z.int(),
  seasons: z.array(z.object({ number: z.int(), champions: z.array(participantSchema) })),
});

/** `api/tables/CODE/former?before=ID`: those who have left, with games to their name. */
export const formerPeopleSchema = z.object({
  people: z.array(
    z.object({ id: z.string(), name: z.string(), face, played: z.int(), won: z.int() }),
  ),
  next: z.nullable(z.string()),
});

export type PersonAnswer<Call extends PersonCall> = Infer<(typeof PERSON_ANSWERS)[Call]>;
export type PersonRefusal = Infer<typeof personRefusalSchema>['code'];
export type Profile = Infer<typeof profile>;
export type DeviceLabel = Infer<typeof deviceLabelSchema>;
export type Membership = Infer<typeof membership>;
export type PersonTable = Infer<typeof table>;
export type PersonRecord = Infer<typeof record>;
export type Progress = Infer<typeof progress>;
export type Pairing = Infer<typeof pairing>;
export type History = Infer<typeof historySchema>;
export type Season = Infer<typeof seasonSchema>;
export type SeasonLine = Infer<typeof seasonLine>;
export type Seasons = Infer<typeof seasonsSchema>;
export type Standings = Infer<typeof standingsSchema>;
export type FormerPeople = Infer<typeof formerPeopleSchema>;
export type DeviceSeat = Infer<typeof seat>;

// The shapes that are both sent and read back, by a store or by the page.
import { CHOICES } from '@kings-corner/rules';
import type { Infer } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import { BOT_LEVELS, DEADLINE_DAYS, PACES, PHRASES, TIMER_SECONDS } from './limits.ts';

/** What the host may change at any time, since none of it is a rule of the game. */
export const settingsSchema = z.object({
  /** Whether players may turn on hints and the lighting of legal places. */
  help: z.boolean(),
  /** Whether a player may show their hand to a helper for a turn. */
  helpMe: z.boolean(),
  /** Seconds for a turn, or null for no timer. */
  timer: z.nullable(
    z.int().check(z.minimum(TIMER_SECONDS.least), z.maximum(TIMER_SECONDS.greatest)),
  ),
  pace: z.enum(PACES),
  locked: z.boolean(),
  /** Whether the game goes on over days, whoever is here. `timer` then does not apply. */
  slow: z.boolean(),
  /** Days for a turn in a slow room, or null for no deadline. */
  deadline: z.nullable(z.literal(DEADLINE_DAYS)),
});

/** A finished round. */
const roundRefSchema = z.object({ game: z.int(), round: z.int(), endedGame: z.boolean() });

/** `number` rises by one with each message of a room. */
const sender = { number: z.int(), member: z.string(), name: z.string() };

export const chatMessageSchema = z.union([
  z.object({ ...sender, text: z.string(), phrase: z.optional(z.enum(PHRASES)) }),
  z.object({ ...sender, nudged: z.string() }),
]);

/** What a room tells everyone of. */
const DEEDS = [
  // Always told.
  'abandon',
  'lastRound',
  'remove',
  'leave',
  'handOver',
  'letIn',
  'claim',
  'reclaim',
  'dealIn',
  'slow',
  'live',
  'ownerLink',
  'operatorUnlock',
  'invite',
  'vouch',
  'giveSeat',
  'giveUpSeat',
  'newDevice',
  'shareDevice',
  'helpMe',
  'endLinks',
  'confirmClaim',
  'newSeason',
  'clearChat',
  'schedule',
  'callOff',
  // Told when someone other than the owner does them.
  'start',
  'deal',
  'pause',
  'resume',
  'lobby',
  'rules',
  'lock',
  'unlock',
  'settings',
  'seats',
  'agreeToClaim',
  'refuseClaim',
] as const;

export const announcementSchema = z.object({
  /** Rises by one with each announcement of a room. */
  number: z.int(),
  /** ISO 8601. */
  at: z.string(),
  deed: z.enum(DEEDS),
  /** Who did it. For a `claim` it is who agreed. Null stands for the operator. */
  by: z.nullable(z.object({ id: z.string(), name: z.string() })),
  /** The name of the member or bot that it was done to. */
  about: z.nullable(z.string()),
});

/** A turn of the round that was not all played by whoever has the seat now. */
export const turnMarkSchema = z.object({
  /** Both count from 0. The mark holds from this move to the turn's end, or to its next mark. */
  turn: z.int(),
  move: z.int(),
  /** `player` is whoever has the seat now, and `predecessor` someone who had it before. */
  by: z.enum(['standIn', 'timer', 'predecessor', 'player']),
  name: z.string(),
  bot: z._default(z.nullable(z.enum(BOT_LEVELS)), null),
});

/** A round whose result a member has yet to see. `marks` are those of their own turns, if any. */
export const missedRoundSchema = z.extend(roundRefSchema, {
  marks: z.optional(z.array(z.omit(turnMarkSchema, { name: true, bot: true }))),
});

const count = z.int().check(z.minimum(0));

/** Running totals of what went on without a member. What is news is the difference of two. */
export const missedSchema = z.object({
  /** Rounds whose result they are not shown. */
  rounds: count,
  /** Turns that were played, and turns that were ended, for them. */
  standIn: count,
  timer: count,
  /** The number of the last announcement of an abandoned game, or 0. */
  abandon: count,
});

/** A place in a round. Each turn has a position as it starts, and one after each move. */
export const watchedSchema = z.object({ game: count, round: count, position: count });

/** A member's messages with a number above `after`, up to `through`, have been deleted. */
export const clearedChatSchema = z.object({ member: z.string(), after: z.int(), through: z.int() });

/** Why a game ended. `lastRound` is one that the host called, and `chips` a stack that ran out. */
const GAME_ENDINGS = ['target', 'rounds', 'lastRound', 'chips', 'abandoned'] as const;

/** Someone, or a computer player, as they were when they played. */
export const participantSchema = z.object({
  id: z.string(),
  name: z.string(),
  face: z.nullable(z.string()),
  /** Null for a member, also while a stand-in plays for them. */
  bot: z.nullable(z.enum(BOT_LEVELS)),
});

/** A game in a room's history. The optional fields are missing from some stored games. */
export const gameResultSchema = z.object({
  number: z.int(),
  /** ISO 8601. */
  endedAt: z.string(),
  scoring: z.enum(CHOICES.scoring),
  /** Each seat is named after the player for whom its game counts. */
  teams: z.array(
    z.object({
      names: z.array(z.string()),
      ids: z.optional(z.array(z.string())),
      total: z.int(),
      won: z.boolean(),
    }),
  ),
  ending: z.optional(z.enum(GAME_ENDINGS)),
  /** The name of whoever abandoned the game, or called its last round. */
  endedBy: z.optional(z.string()),
  endedById: z.optional(z.string()),
  /** How many rounds were finished. */
  rounds: z.optional(z.int()),
  /** Those for whom the game counts. An abandoned game counts for nobody. */
  players: z.optional(
    z.array(
      z.extend(participantSchema, {
        /** Null for someone whose seat closed before the end. */
        team: z.nullable(z.int()),
        won: z.boolean(),
        /** The rounds that they finished, and the cards in their hand at those ends, in all. */
        rounds: z.int(),
        cardsLeft: z.int(),
      }),
    ),
  ),
});

/** The next game that a host has set a time for. */
export const gameNightPartSchema = z.object({
  /** ISO 8601. */
  at: z.string(),
  weekly: z.boolean(),
  /** This one is called off. If it is `weekly`, the next is not. */
  isOff: z.boolean(),
  answers: z.array(z.object({ member: z.string(), name: z.string(), coming: z.boolean() })),
});

/** What the server writes into the page that it serves, and answers at `api/config`. */
export interface PageConfig {
  /** Where other people reach this server, if it knows better than the page does. */
  readonly publicUrl: string | null;
  readonly homeNetworkUrl: string | null;
  readonly needsPassword: boolean;
  /** The page names it in its handshake, and is refused by a server of another build. */
  readonly build: string;
}

/** What a notification holds once the browser has decrypted it. */
export interface PushMessage {
  /** The table that it opens. It replaces any other notification of that table. */
  readonly code: string;
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
}

export type RoomSettings = Infer<typeof settingsSchema>;
export type GameNightPart = Infer<typeof gameNightPartSchema>;
export type MissedRound = Infer<typeof missedRoundSchema>;
export type Missed = Infer<typeof missedSchema>;
export type Watched = Infer<typeof watchedSchema>;
export type ChatMessage = Infer<typeof chatMessageSchema>;
export type Announcement = Infer<typeof announcementSchema>;
export type TurnMark = Infer<typeof turnMarkSchema>;
export type ClearedChat = Infer<typeof clearedChatSchema>;
export type GameEnding = (typeof GAME_ENDINGS)[number];
export type Participant = Infer<typeof participantSchema>;
export type GameResult = Infer<typeof gameResultSchema>;
/** Someone for whom a game counts. */
export type Credit = NonNullable<GameResult['players']>[number];

// The shapes that are both sent and read back, by a store or by the page.
import { CHOICES } from '@kings-corner/rules';
import type { Infer } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';
import { PACES, TIMER_SECONDS } from './limits.ts';

/** What the host may change at any time, since none of it is a rule of the game. */
export const settingsSchema = z.object({
  /** Whether players may turn on hints and the lighting of legal places. */
  help: z.boolean(),
  /** Seconds for a turn, or null for no timer. */
  timer: z.nullable(
    z.int().check(z.minimum(TIMER_SECONDS.least), z.maximum(TIMER_SECONDS.greatest)),
  ),
  pace: z.enum(PACES),
  locked: z.boolean(),
});

/** `number` rises by one with each message of a room. */
const sender = { number: z.int(), member: z.string(), name: z.string() };

export const chatMessageSchema = z.union([
  z.object({ ...sender, text: z.string() }),
  z.object({ ...sender, nudged: z.string() }),
]);

/** A finished game, in a room's list of results. */
export const gameResultSchema = z.object({
  number: z.int(),
  /** ISO 8601. */
  endedAt: z.string(),
  scoring: z.enum(CHOICES.scoring),
  teams: z.array(z.object({ names: z.array(z.string()), total: z.int(), won: z.boolean() })),
});

/** What the server writes into the page that it serves. */
export const pageConfigSchema = z.object({
  /** Where other people reach this server, if it knows better than the page does. */
  publicUrl: z._default(z.nullable(z.string()), null),
  homeNetworkUrl: z._default(z.nullable(z.string()), null),
  needsPassword: z._default(z.boolean(), false),
});

export type RoomSettings = Infer<typeof settingsSchema>;
export type ChatMessage = Infer<typeof chatMessageSchema>;
export type GameResult = Infer<typeof gameResultSchema>;
export type PageConfig = Infer<typeof pageConfigSchema>;

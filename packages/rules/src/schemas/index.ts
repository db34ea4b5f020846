// Every shape that is saved or sent. The main entry takes only types from here, and so no zod.
import * as z from 'zod/mini';
import { DECLARED_JOKERS, NATURALS, pack } from '../cards.ts';
import { mapPlaces, PLACES } from '../layout.ts';
import { PAYMENT_REASONS } from '../payments.ts';
import { RECORD_FORMAT } from '../records/format.ts';
import { TEAM_COUNTS } from '../seating.ts';
import { rulesSchema, writtenRulesSchema } from './options.ts';

export { houseRulesSchema, rulesSchema } from './options.ts';

export type DeepReadonly<T> = T extends object
  ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> }
  : T;

/** What a schema reads, read-only all the way down. */
export type Infer<Schema extends z.core.$ZodType> = DeepReadonly<z.output<Schema>>;

const numbers = z.array(z.int());
const cards = z.array(z.enum(pack(true)));
const face = z.enum([...NATURALS, ...DECLARED_JOKERS]);
const place = z.enum(PLACES);
const layout = z.object(mapPlaces(() => z.array(face)));
const teams = z.literal(TEAM_COUNTS);

const move = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('play'), face, to: place }),
  z.object({ kind: z.literal('slip'), face, to: place }),
  z.object({ kind: z.literal('pile'), from: place, to: place }),
]);

export const actionSchema = z.discriminatedUnion('kind', [
  move,
  z.object({ kind: z.literal('undo') }),
  z.object({ kind: z.literal('end') }),
]);

const deal = z.object({
  dealer: z.int(),
  hands: z.array(cards),
  layout,
  /** Top first. */
  stock: cards,
  /** Only where the line-up has just changed: each team's total before the antes. */
  totals: z.optional(numbers),
});

const payment = z.object({
  seat: z.int(),
  reason: z.enum(PAYMENT_REASONS),
  amount: z.int(),
  /** With `scoring: pot`, chips that went into the pot and came off no total. */
  paid: z.optional(z.int()),
});

const round = z.object({
  deal,
  hands: z.array(cards),
  layout,
  stock: cards,
  turns: z.array(z.object({ moves: z.array(move), drawn: cards })).check(z.minLength(1)),
  /** By seat. Secret until the round ends, since a fine gives away a king. */
  fines: numbers,
  payments: z.array(payment),
  ending: z.nullable(
    z.union([
      z.object({ ended: z.literal('out'), out: z.int() }),
      z.object({ ended: z.literal('blocked'), out: z.null() }),
    ]),
  ),
});

export const gameSchema = z.object({
  rules: rulesSchema,
  seating: z.object({ players: z.int(), teams }),
  cut: z.array(z.array(z.object({ seat: z.int(), card: z.enum(NATURALS) }))),
  round,
  /** Points or chips, by team. */
  totals: numbers,
  pot: z.int(),
  /** The present teams' totals after each finished round. Before a team joined, its first total. */
  sheet: z.array(numbers),
  /** By team, the rounds that were played before it joined. Empty while the line-up is the first. */
  roundsMissed: z._default(numbers, []),
  winners: z.nullable(numbers),
});

/** A record as the product writes it. People may write one more loosely: see `replayRecord`. */
export const gameRecordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  rules: writtenRulesSchema,
  players: z.array(z.string()),
  /** The seats of those `players` that are computers, if any are. */
  computers: z.optional(numbers),
  teams,
  /** The number in its game of the first round here, where that is not 1. */
  firstRound: z.optional(z.int()),
  /** When the last round here ended, in ISO 8601. */
  endedAt: z.optional(z.string()),
  /** By seat of the last round, the player for whom the game counts. */
  countsFor: z.optional(z.array(z.string())),
  rounds: z.array(
    z.object({
      players: z.optional(z.array(z.string())),
      computers: z.optional(numbers),
      totals: z.optional(numbers),
      dealer: z.int(),
      hands: z.array(z.string()),
      piles: z.object(mapPlaces(() => z.string())),
      stock: z.string(),
      moves: z.string(),
    }),
  ),
});

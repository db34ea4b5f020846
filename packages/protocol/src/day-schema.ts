import type { Infer } from '@kings-corner/rules/schemas';
import * as z from 'zod/mini';

const MINUTES_A_DAY = 24 * 60;
const count = z.int().check(z.gte(0), z.lte(1_000_000));

const finish = z.object({
  attempt: count,
  won: z.boolean(),
  cardsLeft: count,
  /** What the computer was left with. Release 1.1 did not note it. */
  rivalCards: z.nullable(count),
});

/** A person's tries at one day's deal. */
export const daySchema = z.object({
  attempts: count,
  /** The first win, or else the closest loss. Null until a try has been played to its end. */
  best: z.nullable(finish),
  /**
   * The minutes that their clock was ahead of UTC when they played it out on its own day. Null if
   * they have not, and then it is no part of a streak.
   */
  utcOffset: z.nullable(z.int().check(z.gt(-MINUTES_A_DAY), z.lt(MINUTES_A_DAY))),
});

/** By date. */
export const daysSchema = z.record(z.iso.date(), daySchema);

export type Finish = Infer<typeof finish>;
export type Day = Infer<typeof daySchema>;
export type Days = Infer<typeof daysSchema>;

// How a person did at each day's deal. A date is their local one, as in 2026-12-26.
import type { Day, Finish } from './day-schema.ts';
import { MINUTE_MS } from './time.ts';

/** There are no deals before this one. */
export const FIRST_DAY = '2026-12-01';
/** That of Kiritimati, where each date begins. */
const MOST_UTC_OFFSET = 14 * 60;

/** When a date begins, for a clock that is so many minutes ahead of UTC. */
export function startOfDay(date: string, utcOffset: number): number {
  return Date.parse(date) - utcOffset * MINUTE_MS;
}

/** False for a day that only a wrong clock can have dealt. */
export function hasBegun(date: string, { utcOffset }: Day, now: number): boolean {
  return date >= FIRST_DAY && startOfDay(date, utcOffset ?? MOST_UTC_OFFSET) <= now;
}

/** The first win, or else the closest loss. No two that differ are equal, so all devices agree. */
function better(a: Finish, b: Finish): Finish {
  const [byAttempt, byCards] = [a.attempt - b.attempt, a.cardsLeft - b.cardsLeft];
  const order =
    Number(b.won) - Number(a.won) ||
    (a.won ? byAttempt || byCards : byCards || byAttempt) ||
    (b.rivalCards ?? -1) - (a.rivalCards ?? -1);
  return order <= 0 ? a : b;
}

/** Joins two accounts of one day. The order does not matter, and neither does a repeat. */
export function mergeDay(known: Day | undefined, added: Day): Day {
  if (!known) return added;
  const offsets = [known, added].flatMap(({ utcOffset }) => utcOffset ?? []);
  return {
    attempts: Math.max(known.attempts, added.attempts),
    best: known.best && added.best ? better(known.best, added.best) : (known.best ?? added.best),
    utcOffset: offsets.length > 0 ? Math.max(...offsets) : null,
  };
}

// This device's copy of how each day's deal went. `sync.ts` joins it with the server's.

import {
  DAY_MS,
  type Day,
  type Days,
  type Finish,
  HOUR_MS,
  hasBegun,
  mergeDay,
  startOfDay,
} from '@kings-corner/protocol';
import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';
import { today, utcOffsetAt } from './dates.ts';

/** A round that is in play at midnight has this long to end. */
export const PAST_MIDNIGHT_MS = HOUR_MS;
/** In minutes, and more than any change to summer time. */
const LEAST_JOURNEY = 180;

const finish = v.object({
  attempt: v.number(),
  won: v.boolean(),
  cardsLeft: v.number(),
  rivalCards: v.nullish(v.number(), null),
});

const day = v.pipe(
  v.object({ attempts: v.number(), best: v.nullable(finish), utcOffset: v.nullish(v.number()) }),
  // Release 1.1 noted no offset, and dealt no past days.
  v.transform(({ attempts, best, utcOffset = best && utcOffsetAt() }) => ({
    attempts,
    best,
    utcOffset,
  })),
);

/** One try at a day's deal. `utcOffset` is the device's at the deal, or null if the day was past. */
export interface Attempt {
  readonly date: string;
  readonly attempt: number;
  readonly utcOffset: number | null;
}

export const savedDays = stored<Days>('localStorage', 'days', v.record(v.string(), day), {});

export function useDays(): Days {
  return useStored(savedDays, (days) => days);
}

export function forgetDays(): void {
  savedDays.write({});
}

export function isSameDay(a: Day | undefined, b: Day | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Joins these to the days that the device has. */
export function noteDays(added: Days): void {
  const days = savedDays.read();
  const changed = Object.entries(added)
    .map(([date, one]) => [date, mergeDay(days[date], one)] as const)
    .filter(([date, one]) => !isSameDay(one, days[date]));
  if (changed.length > 0) savedDays.write({ ...days, ...Object.fromEntries(changed) });
}

export function nextAttempt(date: string): Attempt {
  const attempt = (savedDays.read()[date]?.attempts ?? 0) + 1;
  return { date, attempt, utcOffset: date === today() ? utcOffsetAt() : null };
}

/** Counted at the deal, so that giving up and starting over is another try. */
export function noteAttempt({ date, attempt }: Attempt): void {
  noteDays({ [date]: { attempts: attempt, best: null, utcOffset: null } });
}

/** The day ends by the clock that dealt it, so landing in another time zone takes no time away. */
function isOnTime({ date, utcOffset }: Attempt, time: number): boolean {
  return utcOffset !== null && time < startOfDay(date, utcOffset) + DAY_MS + PAST_MIDNIGHT_MS;
}

/** Whether it was played out on its own day. */
export function hasCounted(day: Day | undefined): boolean {
  return typeof day?.utcOffset === 'number';
}

/** Whether ending this try now would add its day to the streak. */
export function isStreakAtStake(tried: Attempt, days: Days): boolean {
  return !hasCounted(days[tried.date]) && tried.date <= today() && isOnTime(tried, Date.now());
}

export function noteFinish(
  tried: Attempt,
  { won, cardsLeft, rivalCards }: Omit<Finish, 'attempt'>,
  endedAt: number,
): void {
  const { date, attempt } = tried;
  const utcOffset = isOnTime(tried, endedAt) ? tried.utcOffset : null;
  const best = { attempt, won, cardsLeft, rivalCards };
  noteDays({ [date]: { attempts: attempt, best, utcOffset } });
}

/**
 * The days running on which the deal was played out, latest first. One that is not over yet breaks
 * nothing, and neither does one that was lost on a journey which put the clock forward.
 */
export function streakOf(days: Days, openDay = today()): string[] {
  const streak: string[] = [];
  let next = { date: openDay, utcOffset: utcOffsetAt() };
  for (const [date, one] of Object.entries(days).sort(([a], [b]) => (a < b ? 1 : -1))) {
    const { utcOffset } = one;
    if (utcOffset === null || !hasBegun(date, one, Date.now())) continue;
    const missed = (Date.parse(next.date) - Date.parse(date)) / DAY_MS - 1;
    if (missed > (next.utcOffset - utcOffset >= LEAST_JOURNEY ? 1 : 0)) break;
    streak.push(date);
    next = { date, utcOffset };
  }
  return streak;
}

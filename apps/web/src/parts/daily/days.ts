// How each day's deal went on this device. A date is the local one, as in 2026-12-26.

import * as v from 'valibot';
import { stored } from '../../base/browser/storage.ts';
import { useStored } from '../../base/browser/use-stored.ts';

const finish = v.object({ attempt: v.number(), won: v.boolean(), cardsLeft: v.number() });

const day = v.object({
  attempts: v.number(),
  /** The first win, or else the closest loss. Null until a try has been played to its end. */
  best: v.nullable(finish),
});

export type Finish = v.InferOutput<typeof finish>;
export type Days = Record<string, v.InferOutput<typeof day>>;

export const savedDays = stored('localStorage', 'days', v.record(v.string(), day), {});

export function useDays(): Days {
  return useStored(savedDays, (days) => days);
}

export function forgetDays(): void {
  savedDays.write({});
}

export function today(now = new Date()): string {
  const asUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(asUtc).toISOString().slice(0, 10);
}

/** Noon, which every date has, whatever becomes of the clocks. */
export function noonOf(date: string): number {
  return new Date(`${date}T12:00`).getTime();
}

export function daysBefore(date: string, count: number): string {
  const earlier = new Date(noonOf(date));
  earlier.setDate(earlier.getDate() - count);
  return today(earlier);
}

export function attemptsAt(date: string): number {
  return savedDays.read()[date]?.attempts ?? 0;
}

/** Counted at the deal, so that giving up and starting over is another try. */
export function noteAttempt(date: string, attempts: number): void {
  const days = savedDays.read();
  savedDays.write({ ...days, [date]: { best: days[date]?.best ?? null, attempts } });
}

export function noteFinish(date: string, latest: Finish): void {
  const days = savedDays.read();
  const { attempts = latest.attempt, best = null } = days[date] ?? {};
  const isBetter = !best || (!best.won && (latest.won || latest.cardsLeft < best.cardsLeft));
  savedDays.write({ ...days, [date]: { attempts, best: isBetter ? latest : best } });
}

/** Days running on which the deal was played out. One that is not over yet breaks nothing. */
export function streakOn(days: Days, date: string): number {
  const start = days[date]?.best ? 0 : 1;
  let count = 0;
  while (days[daysBefore(date, start + count)]?.best) count += 1;
  return count;
}

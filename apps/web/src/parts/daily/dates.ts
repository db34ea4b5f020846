// A date is the local one, as in 2026-12-26.
import { DAY_MS } from '@kings-corner/protocol';
import { useSyncExternalStore } from 'react';
import { watchVisibility } from '../../base/browser/hooks.ts';

export function today(now = new Date()): string {
  const asUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(asUtc).toISOString().slice(0, 10);
}

/** Follows the date, since an installed page may stay open for days. It is '' in the HTML. */
export function useToday(): string {
  return useSyncExternalStore(watchVisibility, today, () => '');
}

/** The minutes that the device's clock is ahead of UTC. */
export function utcOffsetAt(now = new Date()): number {
  return 0 - now.getTimezoneOffset();
}

export function addDays(date: string, count: number): string {
  return new Date(Date.parse(date) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Noon, which every date has, whatever becomes of the clocks. */
export function noonOf(date: string): number {
  return new Date(`${date}T12:00`).getTime();
}

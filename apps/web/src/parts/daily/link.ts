import { FIRST_DAY, PATHS } from '@kings-corner/protocol';
import { noonOf, today } from './dates.ts';

/** Today's has no date, so that whoever opens it gets the deal that counts for their own streak. */
export function pathOfDay(date: string): string {
  return PATHS.play('today') + (date === today() ? '' : `#${date}`);
}

/** Null unless the day has a deal, and has come. */
export function dayInHash(hash: string): string | null {
  const date = hash.slice(0, FIRST_DAY.length);
  const noon = noonOf(date);
  const isDate = !Number.isNaN(noon) && today(new Date(noon)) === date;
  return isDate && date >= FIRST_DAY && date <= today() ? date : null;
}

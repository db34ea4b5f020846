// Gives the server the seats that an earlier release kept in this browser.
import { PERSON_LIMITS } from '@kings-corner/protocol';
import { callPerson } from './calls.ts';
import { carryOverTab, forgetOldSeats, hasOldSeats, oldSeats } from './old-seats.ts';

const RETRY_MS = 2000;

async function tryToHandIn(): Promise<boolean> {
  const all = oldSeats();
  for (let from = 0; from < all.length; from += PERSON_LIMITS.seatsACall) {
    const seats = all.slice(from, from + PERSON_LIMITS.seatsACall);
    if (!(await callPerson('handIn', { seats })).ok) return false;
  }
  return true;
}

async function handInAll(): Promise<void> {
  carryOverTab();
  while (hasOldSeats()) {
    if (await tryToHandIn()) forgetOldSeats();
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

let handingIn: Promise<void> | undefined;

/** Resolves once the server has them all, and at once for a browser that has none. */
export function untilHandedIn(): Promise<void> {
  handingIn ??= handInAll();
  return handingIn;
}

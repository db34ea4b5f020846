// Formats 1 and 2 kept a secret for each seat in the browser. They are read only to be handed in.
import type { PersonRequest } from '@kings-corner/protocol/person';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';
import { keepTabSeat, tabSeatAt } from './tab-seats.ts';

type OldSeat = PersonRequest<'handIn'>['seats'][number];

/** With anything longer, the server would refuse the whole call. */
const LONGEST_TEXT = 256;

const identity = v.object({
  code: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
  member: v.string(),
  secret: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
  /** Format 1 did not say, and format 2 had not always found out. */
  whose: v.fallback(v.nullable(v.picklist(['own', 'guest'])), null),
});

/** Latest first. One damaged entry costs no other. */
const identities = v.pipe(
  v.array(v.fallback(v.nullable(identity), null)),
  v.transform((all) => all.filter((one) => one !== null)),
);

const inBrowser = stored('localStorage', 'identities', identities, []);
/** By `CODE`, `CODE/owner` or `CODE/screen`. */
const inTab = stored('sessionStorage', 'secrets', v.record(v.string(), v.string()), {});

/** Own seats first, since the server gives the person the first eligible one at each table. */
export function oldSeats(): OldSeat[] {
  const listed = inBrowser.read();
  const onlyInTab = Object.entries(inTab.read())
    .filter(([key, secret]) => !key.includes('/') && !listed.some((one) => one.secret === secret))
    .map(([code, secret]) => ({ code, secret, whose: null }));
  return [...onlyInTab, ...listed]
    .sort((a, b) => Number(b.whose === 'own') - Number(a.whose === 'own'))
    .map(({ code, secret, whose }) => ({ code, secret, isOwn: whose !== 'guest' }));
}

/** Puts the tab back in the seats that it had. */
export function carryOverTab(): void {
  for (const [key, secret] of Object.entries(inTab.read())) {
    const [code = '', kind] = key.split('/');
    const member = inBrowser.read().find((one) => one.secret === secret)?.member;
    const seat = member ? { as: member } : { link: secret };
    const other = kind === 'owner' ? { ownerLink: secret } : { screen: secret };
    keepTabSeat(code, { ...(kind ? other : seat), ...tabSeatAt(code) });
  }
}

export function forgetOldSeats(): void {
  inBrowser.remove();
  inTab.remove();
}

export function hasOldSeats(): boolean {
  return inBrowser.read().length + Object.keys(inTab.read()).length > 0;
}

// Who this browser is at each table: one secret for each member that it can open the table as.
import { randomId } from '@kings-corner/client';
import type { RoomPart } from '@kings-corner/protocol';
import * as v from 'valibot';
import { create } from 'zustand';
import { stored } from '../browser/storage.ts';
import { roomName } from '../words/people.ts';

const SECRET_LENGTH = 24;

/** Format 1 has none of the fields that have a fallback. */
const identity = v.object({
  code: v.string(),
  tableName: v.string(),
  member: v.string(),
  secret: v.string(),
  seenAt: v.number(),
  name: v.fallback(v.nullable(v.string()), null),
  /** An `ended` secret is kept, in case the table comes back from a backup. */
  standing: v.fallback(v.picklist(['member', 'former', 'displaced', 'ended']), 'member'),
  /** Whether the device's person has adopted it, or it is someone else's. Null if unknown. */
  whose: v.fallback(v.nullable(v.picklist(['own', 'guest'])), null),
});

export type Identity = v.InferOutput<typeof identity>;

/** One damaged entry costs no other. */
const identities = v.pipe(
  v.array(v.fallback(v.nullable(identity), null)),
  v.transform((all) => all.filter((one) => one !== null)),
);

const inBrowser = stored('localStorage', 'identities', identities, []);
const inTab = stored('sessionStorage', 'secrets', v.record(v.string(), v.string()), {});

/** Latest first. */
export const useIdentities = create<{ all: readonly Identity[] }>(() => ({
  all: inBrowser.read(),
}));

function show(all: Identity[]): void {
  const isGone = ({ code }: Identity): boolean => !all.some((one) => one.code === code);
  for (const { code } of useIdentities.getState().all.filter(isGone)) forgetInTab(code);
  useIdentities.setState({ all });
}

// What one tab forgets, every tab does. There is no key when the browser clears its storage.
window.addEventListener('storage', ({ key }) => key && show(inBrowser.read()));

function change(how: (all: Identity[]) => Identity[]): void {
  const all = how(inBrowser.read());
  inBrowser.write(all);
  show(all);
}

export function newSecret(): string {
  return randomId(SECRET_LENGTH);
}

export function tabSecret(code: string): string | null {
  return inTab.read()[code] ?? null;
}

export function keepInTab(code: string, secret: string): void {
  inTab.write({ ...inTab.read(), [code]: secret });
}

/** Without this a tab would go straight back to its seat. */
export function forgetInTab(code: string): void {
  const { [code]: _forgotten, ...others } = inTab.read();
  inTab.write(others);
}

/** Whether it opens a seat, or one to take back. */
export function isHeld({ standing }: Pick<Identity, 'standing'>): boolean {
  return standing === 'member' || standing === 'displaced';
}

export function identitiesAt(code: string): Identity[] {
  return inBrowser.read().filter((known) => known.code === code);
}

/** Takes the place of any other secret for the same member. */
export function keepIdentity(kept: Omit<Identity, 'seenAt'>): void {
  const isReplaced = ({ code, member, secret }: Identity): boolean =>
    code === kept.code && (member === kept.member || secret === kept.secret);
  change((all) => [{ ...kept, seenAt: Date.now() }, ...all.filter((one) => !isReplaced(one))]);
}

export function updateIdentity(
  { code, secret }: Pick<Identity, 'code' | 'secret'>,
  changes: Partial<Identity>,
): void {
  change((all) =>
    all.map((one) => (one.code === code && one.secret === secret ? { ...one, ...changes } : one)),
  );
}

/** Notes what a room has said of a secret: that it is a member's, or is so no longer. */
export function rememberSecret(room: RoomPart, secret: string): void {
  const { code, you } = room;
  const known = identitiesAt(code).find((one) => one.secret === secret);
  const member = room.people.find(({ id }) => id === you);
  if (member) {
    const whose = known?.member === member.id ? known.whose : null;
    const { id, name } = member;
    keepInTab(code, secret);
    keepIdentity({
      code,
      tableName: roomName(room),
      member: id,
      secret,
      name,
      standing: 'member',
      whose,
    });
  } else if (known && known.standing !== 'ended') {
    updateIdentity(known, { standing: room.displaced ? 'displaced' : 'former' });
  }
}

/** For when the device turns out to have no person: it was signed out, or lost its cookie. */
export function doubtOwnIdentities(): void {
  if (!inBrowser.read().some(({ whose }) => whose === 'own')) return;
  change((all) => all.map((one) => (one.whose === 'own' ? { ...one, whose: null } : one)));
}

export function forgetIdentities(matches: (identity: Identity) => boolean): void {
  change((all) => all.filter((one) => !matches(one)));
}

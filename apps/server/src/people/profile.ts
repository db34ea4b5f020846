// The calls about who someone is, and which devices are theirs.
import { HOUR_MS } from '@kings-corner/protocol';
import type { Profile } from '@kings-corner/protocol/person';
import { isSameValue } from '@kings-corner/rules';
import { ensurePerson, signOutDevice } from '../store/access.ts';
import {
  devicesOf,
  deviceWith,
  ensureDevice,
  noteToken,
  tokensOf,
  writeDevice,
} from '../store/devices.ts';
import { forgetPerson } from '../store/forget.ts';
import { readPerson, writePerson } from '../store/persons.ts';
import { isRevoked } from '../store/revocations.ts';
import type { Db } from '../store/schema.ts';
import { hashesOf } from './caller.ts';
import type { Handler, OwnVisit, Visit, Writing } from './visit.ts';

/** A device's last use is stored no more exactly than this, so that most calls write nothing. */
const RENEW_AFTER_MS = HOUR_MS;

export async function profileOf(db: Db, id: string, thisDevice?: string): Promise<Profile | null> {
  const person = await readPerson(db, id);
  if (!person) return null;
  const devices = (await devicesOf(db, id)).map((device) => ({
    id: device.id,
    label: device.label,
    addedAt: new Date(device.addedAt).toISOString(),
    usedAt: new Date(device.usedAt).toISOString(),
    isThis: device.id === thisDevice,
  }));
  const { name, face, language, easy } = person;
  return { name, face, language, easy, devices };
}

/** Notes that the device is in use, and gives it a token that its browser has newly made. */
export async function renew({ db, store, device, token, browser, now }: Visit): Promise<void> {
  if (!device) return;
  const [hashes, known] = [hashesOf(browser.tokens), await tokensOf(db, device.id)];
  const isFresh =
    Math.abs(now - device.usedAt) < RENEW_AFTER_MS && isSameValue(device.label, browser.label);
  if (isFresh && hashes.every((hash) => known.includes(hash))) return;
  await store.transaction(async (tx) => {
    const current = await deviceWith(tx.db, token);
    if (!current) return;
    await writeDevice(tx.db, { ...current, label: browser.label, usedAt: now });
    // A cookie that the device is not known by may have been planted by another site on this host.
    for (const hash of [token, ...hashes.slice(-1)]) {
      if (!(await isRevoked(tx.db, 'token', hash))) await noteToken(tx.db, current.id, hash, now);
    }
  });
}

export const get: Handler<'get', Visit> = async (_request, { db, device }) => ({
  person: device?.person ? await profileOf(db, device.person, device.id) : null,
});

export const save: Handler<'save', Writing<Visit>> = async (fields, { tx, db, token, device }) => {
  const known = device?.person ? await readPerson(db, device.person) : null;
  const {
    name = known?.name,
    face = known?.face ?? null,
    language = known?.language ?? null,
    easy = known?.easy,
  } = fields;
  if (name === undefined) return 'no-person';

  const own = await ensureDevice(tx, token);
  const id = await ensurePerson(tx, own, { name, face, language });
  await writePerson(db, id, { name, face, language, easy });
  const person = await profileOf(db, id, own.id);
  return person ? { person } : 'no-person';
};

export const signOut: Handler<'signOut', Writing<OwnVisit>> = async (request, { tx, person }) => {
  const devices = await devicesOf(tx.db, person);
  if (!devices.some(({ id }) => id === request.device)) return {};
  if (devices.length === 1) return 'last-device';
  await signOutDevice(tx, request.device);
  return {};
};

/** A device with no person has only its seat links to give up. */
export const forget: Handler<'forget', Visit> = async (_request, { store, device }) => {
  if (!device) return 'no-person';
  if (device.person) await forgetPerson(store, device.person);
  else await store.transaction((tx) => signOutDevice(tx, device.id));
  return {};
};

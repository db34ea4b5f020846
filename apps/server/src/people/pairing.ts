// The device code, by which a second device becomes the same person, and the operator's link.

import { randomBytes, randomInt } from 'node:crypto';
import {
  DEVICE_LINK,
  MINUTE_MS,
  newCode,
  PERSON_LIMITS,
  parseCode,
  WEEK_MS,
} from '@kings-corner/protocol';
import type { Pairing, PersonRefusal } from '@kings-corner/protocol/person';
import { copyDays } from '../store/days.ts';
import {
  devicesOf,
  deviceWith,
  ensureDevice,
  hashOf,
  moveDevices,
  tokensOf,
  writeDevice,
} from '../store/devices.ts';
import { moveDeviceGames } from '../store/games.ts';
import { moveOffers, type Offer, readOffer, writeOffer } from '../store/pairings.ts';
import { moveParts } from '../store/parts.ts';
import { deletePerson, readPerson } from '../store/persons.ts';
import { isRevoked, revoke } from '../store/revocations.ts';
import type { Db } from '../store/schema.ts';
import { moveMemberships } from '../store/seats.ts';
import type { Transaction, Writer } from '../store/transaction.ts';
import type { Handler, OwnVisit, Visit, Writing } from './visit.ts';

const CODE_LIFE_MS = PERSON_LIMITS.codeMinutes * MINUTE_MS;
const LINK_LIFE_MS = WEEK_MS;
const LINK_BYTES = 18;
const LINK_SECRET = /^[\w-]{24}/;
const SIGN_DIGITS = 4;

/** An offer, with the code that it was found by. */
type Found = Offer & { readonly code: string };
type Asker = NonNullable<Offer['asker']>;

function isSettled({ state }: Offer): boolean {
  return state === 'agreed' || state === 'declined';
}

async function pairingOf(offer: Found, { db, now }: Visit): Promise<Pairing> {
  const { code, state, lapsesAt, asker } = offer;
  const { name = '', face = null } = (await readPerson(db, offer.person)) ?? {};
  const merges = asker?.merges ? ((await readPerson(db, asker.merges))?.name ?? name) : null;
  return {
    code,
    state,
    remaining: Math.max(0, lapsesAt - now),
    person: { name, face },
    asker: asker && { sign: asker.sign, label: asker.label, merges },
  };
}

async function update({ code, ...offer }: Found, visit: Writing<Visit>): Promise<Pairing> {
  await writeOffer(visit.db, offer);
  if (isSettled(offer)) await revoke(visit.tx, 'link', [offer.hash]);
  return pairingOf({ ...offer, code }, visit);
}

/** Takes a code as people type it, or its link. It ends if the device that offers it is signed out. */
async function find(typed: string, { db, now }: Visit): Promise<Found | null> {
  const tail = typed.split(DEVICE_LINK).at(-1)?.trim() ?? '';
  const code = LINK_SECRET.exec(tail)?.[0] ?? parseCode(tail);
  const offer = code && (await readOffer(db, hashOf(code)));
  if (!offer) return null;
  const leftMs = offer.lapsesAt - now;
  // Far more than its life is left if the clock has been set back.
  const hasLapsed = leftMs <= 0 || leftMs > 2 * (offer.from ? CODE_LIFE_MS : LINK_LIFE_MS);
  if (!isSettled(offer) && (hasLapsed || (await isRevoked(db, 'link', offer.hash)))) return null;
  const isOffered =
    !offer.from || (await devicesOf(db, offer.person)).some(({ id }) => id === offer.from);
  return isOffered ? { ...offer, code } : null;
}

async function isAsker({ asker }: Offer, { db, device, token }: Visit): Promise<boolean> {
  if (!asker) return false;
  return device ? (await deviceWith(db, asker.token))?.id === device.id : token === asker.token;
}

async function findAsParty(code: string, visit: Visit): Promise<Found | null> {
  const offer = await find(code, visit);
  return offer && (offer.from === visit.device?.id || (await isAsker(offer, visit))) ? offer : null;
}

async function hasRoom(db: Db, person: string, other: string | null): Promise<boolean> {
  const added = other ? (await devicesOf(db, other)).length : 1;
  return (await devicesOf(db, person)).length + added <= PERSON_LIMITS.devices;
}

/** Gives `into` the devices, tables, games and daily deals of `from`. */
async function merge({ db }: Transaction, from: string, into: string): Promise<void> {
  for (const move of [moveDevices, moveMemberships, moveParts, moveDeviceGames, moveOffers]) {
    await move(db, from, into);
  }
  await copyDays(db, from, into);
  await deletePerson(db, from);
}

async function letIn(
  offer: Found,
  asker: Asker,
  visit: Writing<Visit>,
): Promise<Pairing | PersonRefusal> {
  const { tx, db } = visit;
  const { person } = offer;
  const other = (await deviceWith(db, asker.token))?.person ?? null;
  // Each may have entered the other's code, and the first answer has made them one.
  if (other !== person) {
    // The device has become someone else since it asked, and nobody has agreed to that.
    if (other !== asker.merges || (await isRevoked(db, 'token', asker.token))) {
      return update({ ...offer, state: 'declined' }, visit);
    }
    if (!(await hasRoom(db, person, other))) return 'too-many-devices';
    if (other) await merge(tx, other, person);
    else
      await writeDevice(db, {
        ...(await ensureDevice(tx, asker.token)),
        person,
        label: asker.label,
      });
  }
  for (const { id } of await devicesOf(db, person)) {
    for (const token of await tokensOf(db, id)) tx.accessChanged.add(token);
  }
  return update({ ...offer, asker, state: 'agreed' }, visit);
}

export const offerCode: Handler<'offerCode', Writing<OwnVisit>> = async (request, visit) => {
  const { db, person, device, now } = visit;
  if (!(await hasRoom(db, person, null))) return 'too-many-devices';
  const code = newCode((bound) => randomInt(bound));
  const hash = hashOf(code);
  if ((await readOffer(db, hash)) || (await isRevoked(db, 'link', hash)))
    return offerCode(request, visit);
  const lapsesAt = now + CODE_LIFE_MS;
  return update(
    { code, hash, person, lapsesAt, state: 'offered', from: device.id, asker: null },
    visit,
  );
};

/** For someone whose last device is gone. Gives what follows `#device=`, or null with no such person. */
export async function offerLink(
  store: Writer,
  person: string,
  now: number,
): Promise<string | null> {
  const secret = randomBytes(LINK_BYTES).toString('base64url');
  const offer = { hash: hashOf(secret), person, lapsesAt: now + LINK_LIFE_MS };
  return store.transaction(async ({ db }) => {
    if (!(await readPerson(db, person))) return null;
    await writeOffer(db, { ...offer, state: 'offered', from: null, asker: null });
    return secret;
  });
}

export const enterCode: Handler<'enterCode', Writing<Visit>> = async (request, visit) => {
  const { db, browser, token, device } = visit;
  const offer = await find(request.code, visit);
  if (!offer) return 'unknown-code';
  if (await isAsker(offer, visit)) return pairingOf(offer, visit);
  if (offer.state !== 'offered') return 'unknown-code';
  const merges = device?.person ?? null;
  if (merges === offer.person) return 'own-code';
  if (!(await hasRoom(db, offer.person, merges))) return 'too-many-devices';
  if (merges && !request.merge) return pairingOf(offer, visit);

  const sign = String(randomInt(10 ** SIGN_DIGITS)).padStart(SIGN_DIGITS, '0');
  const asker = { token, label: browser.label, sign, merges };
  return offer.from
    ? update({ ...offer, state: 'asked', asker }, visit)
    : letIn(offer, asker, visit);
};

export const checkCode: Handler<'checkCode', Visit> = async ({ code }, visit) => {
  const offer = await findAsParty(code, visit);
  return offer ? pairingOf(offer, visit) : 'unknown-code';
};

export const answerCode: Handler<'answerCode', Writing<Visit>> = async ({ code, agree }, visit) => {
  const offer = await findAsParty(code, visit);
  if (!offer) return 'unknown-code';
  if (isSettled(offer)) return pairingOf(offer, visit);
  if (!agree) return update({ ...offer, state: 'declined' }, visit);
  if (!offer.asker || offer.from !== visit.device?.id) return pairingOf(offer, visit);
  return letIn(offer, offer.asker, visit);
};

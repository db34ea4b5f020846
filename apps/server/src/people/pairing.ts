// The device code, by which a second device becomes the same person.
import { randomInt } from 'node:crypto';
import { DEVICE_LINK, MINUTE_MS, newCode, PERSON_LIMITS, parseCode } from '@kings-corner/protocol';
import { deviceLabelSchema, type Pairing } from '@kings-corner/protocol/person';
import { z } from 'zod';
import type { Folder } from '../store/notes.ts';
import { merge } from './merge.ts';
import { newDevice, type Person, signIn, whoHas } from './person.ts';
import type { Handler, Visit } from './visit.ts';

const LIFE_MS = PERSON_LIMITS.codeMinutes * MINUTE_MS;
const SIGN_DIGITS = 4;

const offerSchema = z.object({
  code: z.string(),
  state: z.enum(['offered', 'asked', 'agreed', 'declined']),
  lapsesAt: z.number(),
  /** The device that offers it. */
  from: z.object({ id: z.string(), hash: z.string() }),
  asker: z
    .object({
      hash: z.string(),
      label: deviceLabelSchema,
      sign: z.string(),
      merges: z.object({ id: z.string(), name: z.string() }).nullable(),
    })
    .nullable(),
});

type Offer = z.output<typeof offerSchema>;

function folderOf(code: string): Folder {
  return { kind: 'pairing', id: code };
}

function isSettled({ state }: Offer): boolean {
  return state === 'agreed' || state === 'declined';
}

function pairingOf(offer: Offer, { name, face }: Person, { now }: Visit): Pairing {
  const { code, state, lapsesAt, asker } = offer;
  return {
    code,
    state,
    remaining: Math.max(0, lapsesAt - now),
    person: { name, face },
    asker: asker && { sign: asker.sign, label: asker.label, merges: asker.merges?.name ?? null },
  };
}

function writeOffer(offer: Offer, person: Person, visit: Visit): Pairing {
  visit.draft.write(folderOf(offer.code), 'offer', JSON.stringify(offer));
  // Past its end, so that a device which asks late still hears of an answer given in time.
  visit.draft.keep(folderOf(offer.code), 2 * LIFE_MS);
  return pairingOf(offer, person, visit);
}

/** Takes a code as people type it, or its link. It ends if the device that offers it is signed out. */
async function find(typed: string, visit: Visit): Promise<{ offer: Offer; person: Person } | null> {
  const code = parseCode(typed.split(DEVICE_LINK).at(-1) ?? '');
  const text = code && (await visit.draft.read(folderOf(code), 'offer'));
  if (!text) return null;
  const offer = offerSchema.parse(JSON.parse(text));
  const leftMs = offer.lapsesAt - visit.now;
  // Far more than its life is left if the clock has been set back.
  if (!isSettled(offer) && (leftMs <= 0 || leftMs > 2 * LIFE_MS)) return null;
  const from = await whoHas(visit.draft, offer.from.hash);
  return from?.device.id === offer.from.id ? { offer, person: from.person } : null;
}

function isParty({ from, asker }: Offer, { hash }: Visit): boolean {
  return hash === from.hash || hash === asker?.hash;
}

function hasRoomFor(other: Person | undefined, { devices }: Person): boolean {
  return devices.length + (other?.devices.length ?? 1) <= PERSON_LIMITS.devices;
}

export const offerCode: Handler<'offerCode'> = async (request, visit) => {
  const { draft, person, device, now } = visit;
  if (!hasRoomFor(undefined, person)) return 'too-many-devices';
  const code = newCode((bound) => randomInt(bound));
  if (await draft.read(folderOf(code), 'offer')) return offerCode(request, visit);
  const from = { id: device.id, hash: device.hash };
  return writeOffer(
    { code, state: 'offered', lapsesAt: now + LIFE_MS, from, asker: null },
    person,
    visit,
  );
};

export const enterCode: Handler<'enterCode', Visit> = async (request, visit) => {
  const { browser, hash, signedIn } = visit;
  if (!browser.hasCookie) return 'no-cookie';
  const found = await find(request.code, visit);
  if (!found) return 'unknown-code';
  const { offer, person } = found;
  const own = signedIn?.person;
  if (offer.asker?.hash === hash) return pairingOf(offer, person, visit);
  if (offer.state !== 'offered') return 'unknown-code';
  if (own?.id === person.id) return 'own-code';
  if (!hasRoomFor(own, person)) return 'too-many-devices';
  if (own && !request.merge) return pairingOf(offer, person, visit);
  const sign = String(randomInt(10 ** SIGN_DIGITS)).padStart(SIGN_DIGITS, '0');
  const merges = own ? { id: own.id, name: own.name } : null;
  const asker = { hash, label: browser.label, sign, merges };
  return writeOffer({ ...offer, state: 'asked', asker }, person, visit);
};

export const checkCode: Handler<'checkCode', Visit> = async ({ code }, visit) => {
  const found = await find(code, visit);
  if (!found || !isParty(found.offer, visit)) return 'unknown-code';
  return pairingOf(found.offer, found.person, visit);
};

export const answerCode: Handler<'answerCode', Visit> = async ({ code, agree }, visit) => {
  const { draft, hash, now } = visit;
  const found = await find(code, visit);
  if (!found || !isParty(found.offer, visit)) return 'unknown-code';
  const { offer, person } = found;
  const { asker } = offer;
  if (isSettled(offer)) return pairingOf(offer, person, visit);
  if (!agree) return writeOffer({ ...offer, state: 'declined' }, person, visit);
  if (!asker || hash !== offer.from.hash) return pairingOf(offer, person, visit);

  const other = (await whoHas(draft, asker.hash))?.person;
  // Each may have entered the other's code, and the first answer has made them one.
  if (other?.id === person.id) return writeOffer({ ...offer, state: 'agreed' }, person, visit);
  // The device has become someone else since it asked, and nobody has agreed to merge with them.
  if (other?.id !== asker.merges?.id)
    return writeOffer({ ...offer, state: 'declined' }, person, visit);
  if (!hasRoomFor(other, person)) return 'too-many-devices';
  if (!other) signIn(draft, person, newDevice(asker.hash, asker.label, now));
  else if (!(await merge(other, person, visit))) return 'too-many-tables';
  return writeOffer({ ...offer, state: 'agreed' }, person, visit);
};

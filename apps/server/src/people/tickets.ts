// Which key of a table a secret or a device opens it with. The room knows nothing of persons.
import { createHash } from 'node:crypto';
import { membershipOf, type Room, type Ticket } from '@kings-corner/room';
import { deviceIdOf } from '../store/devices.ts';
import { isRevoked } from '../store/revocations.ts';
import { readRoom } from '../store/rooms.ts';
import type { Db } from '../store/schema.ts';
import { type HeldSeat, keyOfLink, seatsOf } from '../store/seats.ts';
import type { Caller } from './caller.ts';

const KEY_BYTES = 16;

/** What is kept of a secret. The code is mixed in, so one secret gives each room another key. */
export function keyFor(code: string, secret: string): string {
  return createHash('sha256')
    .update(`${code} ${secret}`)
    .digest()
    .toString('base64url', 0, KEY_BYTES);
}

/** The same on all of a person's devices. No secret gives it, since a secret has no space. */
function personalKey(code: string, { device, token }: Caller): string {
  return keyFor(code, `person ${device?.person ?? device?.id ?? deviceIdOf(token)}`);
}

type Way = Pick<HeldSeat, 'key' | 'link'>;

/** A revoked secret maps to an unrelated key, so whoever shows it is only a visitor. */
export async function followSecret(
  db: Db,
  code: string,
  secret: string,
): Promise<{ key: string; link: string }> {
  const link = keyFor(code, secret);
  if (await isRevoked(db, 'link', link)) return followSecret(db, code, `revoked ${link}`);
  return { key: (await keyOfLink(db, link)) ?? link, link };
}

/** The seat that is asked for, or else the person's own, or else one that is kept for the device. */
function chooseSeat(
  room: Room,
  held: readonly Way[],
  as: string | undefined,
  now: number,
): Way | undefined {
  const open = held.filter(({ link }) => as !== 'self' || link === null);
  const seats = open.map((way) => ({ ...way, ...membershipOf(room, way.key, now) }));
  const [own, kept] = [seats.filter(({ link }) => !link), seats.filter(({ link }) => link)];
  const best = (among: typeof seats): Way | undefined =>
    among.find(({ standing }) => standing === 'member') ??
    among.find(({ standing }) => standing === 'displaced');
  const asked = seats.filter(({ member }) => as !== undefined && member === as);
  return best(asked) ?? asked[0] ?? best(own) ?? best(kept) ?? own[0];
}

/** Someone who holds both sides of a claim comes in by the older key, which confirms the claim. */
function olderSide(room: Room, held: readonly Way[], way: Way, now: number): Way {
  const { member, standing } = membershipOf(room, way.key, now) ?? {};
  const isDisplaced = ({ key }: Way): boolean => {
    const other = membershipOf(room, key, now);
    return other?.standing === 'displaced' && other.member === member;
  };
  return (standing === 'member' && held.find(isDisplaced)) || way;
}

export interface Entrance {
  readonly code: string;
  readonly secret?: string;
  readonly as?: string;
  readonly ownerLink?: string;
}

/** Null with neither a secret nor a device. `held` is all that the device holds at the table. */
export async function ticketFor(
  db: Db,
  caller: Caller | null,
  { code, secret, as, ownerLink }: Entrance,
  now: number,
): Promise<{ ticket: Ticket; held: HeldSeat[] } | null> {
  const held = caller?.device ? await seatsOf(db, caller.device, code) : [];
  const shown = secret ? await followSecret(db, code, secret) : null;
  const needsRoom = held.some(({ key, link }) => link !== null || key !== (shown ?? held[0])?.key);
  const room = needsRoom ? await readRoom(db, code) : null;
  const seat = shown ?? (room ? chooseSeat(room, held, as, now) : held.find(({ link }) => !link));
  const way = seat && room ? olderSide(room, held, seat, now) : seat;
  const key = way?.key ?? (caller && personalKey(code, caller));
  if (!key) return null;

  const ticket: Ticket = {
    ok: true,
    code,
    key,
    kin: [...new Set(held.map((other) => other.key))].filter((other) => other !== key),
    holder: caller && { token: caller.token, link: way?.link ?? null },
    isNewDevice: caller !== null && shown !== null && !held.some((other) => other.key === key),
    link: shown?.link ?? null,
    ownerLink: ownerLink && keyFor(code, ownerLink),
  };
  return { ticket, held };
}

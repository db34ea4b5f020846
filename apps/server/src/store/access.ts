// How devices gain and lose seats. Each step is part of the transaction that causes it.
import { randomUUID } from 'node:crypto';
import { type Entry, type Holder, membershipOf, type Room } from '@kings-corner/room';
import { moveMessages } from './chat.ts';
import { type Device, deleteDevice, deviceWith, ensureDevice, writeDevice } from './devices.ts';
import { type ProfileFields, writePerson } from './persons.ts';
import { isRevoked } from './revocations.ts';
import { readRoom } from './rooms.ts';
import {
  addLink,
  addMembership,
  deleteMemberships,
  endLinks,
  endMembership,
  holderOf,
  invitesBy,
  keepSeat,
  keyOfLink,
  linksTo,
  linksUsedBy,
  personsByLink,
  redirectLinks,
  type SeatRef,
  seatsOf,
} from './seats.ts';
import type { Transaction } from './transaction.ts';

type At<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }> & { code: string };

/** Gives the id of the device's person, who is made with this profile if there is none. */
export async function ensurePerson(
  { db }: Transaction,
  device: Device,
  profile: ProfileFields,
): Promise<string> {
  if (device.person) return device.person;
  await writePerson(db, device.id, profile);
  await writeDevice(db, { ...device, person: device.id });
  return device.id;
}

/** Null if it was signed out, or its link ended, since the socket was let in. */
async function deviceOf(tx: Transaction, { token, link }: Holder): Promise<Device | null> {
  const isEnded =
    (await isRevoked(tx.db, 'token', token)) || (link && (await isRevoked(tx.db, 'link', link)));
  return isEnded ? null : ensureDevice(tx, token);
}

/** Whether a seat can be the person's own: it is nobody's, and they have none at this table. */
export async function isFreeFor(
  { db, now }: Transaction,
  room: Room,
  key: string,
  device: Device,
): Promise<boolean> {
  if (await holderOf(db, { code: room.code, key })) return false;
  const own = (await seatsOf(db, device, room.code)).filter(({ link }) => link === null);
  return own.every(
    (seat) => (membershipOf(room, seat.key, now)?.standing ?? 'former') === 'former',
  );
}

/** A device joined or claimed, or showed a member's secret. Joining by a secret is someone else on it. */
export async function arrive(
  tx: Transaction,
  room: Room,
  { key, name, face, holder, how }: Extract<Entry, { kind: 'arrival' }>,
): Promise<void> {
  const { link, token } = holder;
  const device = await deviceOf(tx, holder);
  if (!device) return;
  const seat = { code: room.code, key };
  if (link) await keepSeat(tx.db, seat, { device: device.id, link });
  // Its other tabs may be waiting at the door.
  if (how === 'link') tx.accessChanged.add(token);
  if (link && (how === 'join' || !(await isFreeFor(tx, room, key, device)))) return;
  const person = await ensurePerson(tx, device, { name, face, language: null });
  await addMembership(tx.db, seat, person, link ? 'link' : 'own');
}

/** A device that asked for a link has seen it, so signing that device out ends it too. */
export async function noteLink(tx: Transaction, entry: At<'link'>): Promise<void> {
  const { link, holder, isInvite } = entry;
  const device = holder && (await deviceWith(tx.db, holder.token));
  await addLink(tx.db, entry, link, isInvite ? device?.id : null);
  if (device && !isInvite) await keepSeat(tx.db, entry, { device: device.id, link });
}

/** Ends every secret that opens a seat. Members who end their own keep the way that they came by. */
export async function endSeatLinks(tx: Transaction, entry: At<'linksEnded'>): Promise<void> {
  const { db } = tx;
  const { code, key, by } = entry;
  const device = by?.holder ? await deviceWith(db, by.holder.token) : null;
  const spared = device ? null : by?.link;
  await endLinks(
    tx,
    [key, ...(await linksTo(db, entry))].filter((link) => link !== spared),
    code,
  );
  const ended = (await personsByLink(db, entry)).filter((person) => person !== device?.person);
  for (const person of ended) await endMembership(tx, entry, person);
  // If someone else keeps the seat, Forget me by these persons must not erase its member.
  if (by || (await holderOf(db, entry))) {
    for (const person of ended) await deleteMemberships(db, { code, key, person });
  }
  if (device && by?.holder?.link)
    await keepSeat(db, entry, { device: device.id, link: randomUUID() });
}

/** An invite's link is the key's own secret. It stays only if it is the one way back to the standings. */
export async function endLinksOfRemoved(tx: Transaction, seat: SeatRef): Promise<void> {
  const isSpare = (await keyOfLink(tx.db, seat.key)) && (await holderOf(tx.db, seat));
  await endLinks(tx, [...(await linksTo(tx.db, seat)), ...(isSpare ? [seat.key] : [])], seat.code);
}

/** The member has their first key again, and whoever had the claimant's key holds that too. */
export async function confirmClaim(
  tx: Transaction,
  { code, from, to }: At<'confirmed'>,
): Promise<void> {
  const { db } = tx;
  const claimed = { code, key: from };
  const claimant = await holderOf(db, claimed);
  tx.accessChanged.add(code);
  await redirectLinks(db, claimed, to);
  await deleteMemberships(db, claimed);
  await moveMessages(db, claimed, to);
  if (claimant) await addMembership(db, { code, key: to }, claimant, 'link');
  else await addLink(db, { code, key: to }, from);
}

export async function signOutDevice(tx: Transaction, id: string): Promise<void> {
  for (const { code, link } of await linksUsedBy(tx.db, id)) await endLinks(tx, [link], code);
  for (const { code, key, link } of await invitesBy(tx.db, id)) {
    const room = await readRoom(tx.db, code);
    if (room?.members.some((one) => one.key === key && one.invite))
      await endLinks(tx, [link], code);
  }
  await deleteDevice(tx, id);
}

// How devices gain and lose seats. Each step is part of the transaction that causes it.
import { randomUUID } from 'node:crypto';
import { type Entry, type Holder, membershipOf, type Room } from '@kings-corner/room';
import {
  type Device,
  deleteDevice,
  devicesOf,
  deviceWith,
  ensureDevice,
  writeDevice,
} from '../store/devices.ts';
import { type ProfileFields, writePerson } from '../store/persons.ts';
import { isRevoked } from '../store/revocations.ts';
import {
  addLink,
  addMembership,
  deleteMembership,
  endLinks,
  endMembershipByLink,
  holderOf,
  keepSeat,
  linksTo,
  linksUsedBy,
  membershipsOf,
  redirectLinks,
  type SeatRef,
} from '../store/seats.ts';
import type { Transaction } from '../store/transaction.ts';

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
  { person }: Device,
): Promise<boolean> {
  if (await holderOf(db, { code: room.code, key })) return false;
  const own = person ? await membershipsOf(db, person, room.code) : [];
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
  await addMembership(tx.db, seat, person, link ? 1 : 0);
}

/** A device that asked for its own link has seen it, so signing that device out ends it too. */
export async function noteLink(tx: Transaction, entry: At<'link'>): Promise<void> {
  const { link, holder } = entry;
  await addLink(tx.db, entry, link);
  const device = holder && (await deviceWith(tx.db, holder.token));
  if (device) await keepSeat(tx.db, entry, { device: device.id, link });
}

/** Ends every secret that opens a seat. Members who end their own keep the way that they came by. */
export async function endSeatLinks(tx: Transaction, entry: At<'linksEnded'>): Promise<void> {
  const { code, key, by } = entry;
  const device = by?.holder ? await deviceWith(tx.db, by.holder.token) : null;
  const spared = device ? null : by?.link;
  const links = [key, ...(await linksTo(tx.db, entry))].filter((link) => link !== spared);
  await endLinks(tx, links, code);
  await endMembershipByLink(tx.db, entry, device?.person ?? null);
  if (device && by?.holder?.link) await keepWithoutLink(tx, entry, device);
}

function keepWithoutLink({ db }: Transaction, seat: SeatRef, { id }: Device): Promise<void> {
  return keepSeat(db, seat, { device: id, link: randomUUID() });
}

/** The member has their first key again, and whoever had the claimant's key keeps the seat too. */
export async function confirmClaim(
  tx: Transaction,
  { code, from, to }: At<'confirmed'>,
): Promise<void> {
  const { db } = tx;
  const [claimed, seat] = [
    { code, key: from },
    { code, key: to },
  ];
  const [claimant, holder] = [await holderOf(db, claimed), await holderOf(db, seat)];
  tx.accessChanged.add(code);
  await redirectLinks(db, claimed, to);
  await deleteMembership(db, claimed);
  if (!claimant) return addLink(db, seat, from);
  if (!holder) return addMembership(db, seat, claimant, 1);
  if (holder === claimant) return;
  for (const device of await devicesOf(db, claimant)) await keepWithoutLink(tx, seat, device);
}

export async function signOutDevice(tx: Transaction, id: string): Promise<void> {
  for (const { code, link } of await linksUsedBy(tx.db, id)) await endLinks(tx, [link], code);
  await deleteDevice(tx, id);
}

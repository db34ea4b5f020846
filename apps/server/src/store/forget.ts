// Forget me, and doing again whatever a restore has undone.
import { withoutPerson } from '@kings-corner/room';
import { signOutDevice } from './access.ts';
import { deviceIdOf, devicesOf, deviceWith, tokensOf } from './devices.ts';
import { eraseKey, eraseMember } from './erase.ts';
import { readFormer } from './former-members.ts';
import { deleteRecord } from './games.ts';
import { membersWith } from './parts.ts';
import { deletePerson, readPerson } from './persons.ts';
import { revoke } from './revocations.ts';
import {
  deleteMemberships,
  endLinks,
  endMembership,
  linksTo,
  membershipsOf,
  type SeatRef,
} from './seats.ts';
import type { AmendOutcome, Revocation, Transaction, Writer } from './transaction.ts';

function requireWritten(outcome: AmendOutcome): void {
  if (outcome === 'unavailable' || outcome === 'unconfirmed') {
    throw new Error(`A table could not be changed: it is ${outcome}`);
  }
}

/** Takes a key's member from their table, and their name from its history. It can be run again. */
async function leaveTable(store: Writer, { code, key }: SeatRef): Promise<void> {
  const outcome = await store.amend(code, async (room) =>
    withoutPerson(room, key, await readFormer(store.db, { code, key }), store.clock.now()),
  );
  requireWritten(outcome);
  if (outcome !== 'unreadable-table') return;
  await store.transaction(async (tx) => {
    for (const member of await membersWith(tx.db, key)) await eraseMember(tx, code, member);
  });
}

async function revokeSeat(tx: Transaction, { code, key }: SeatRef): Promise<void> {
  await eraseKey(tx, code, key);
  await deleteMemberships(tx.db, { code, key });
  await endLinks(tx, [key, ...(await linksTo(tx.db, { code, key }))], code);
  await revoke(tx, 'member', [`${code} ${key}`]);
}

/** Says whether there was such a person. They go last, so a try that fails can be made again. */
export async function forgetPerson(store: Writer, id: string): Promise<boolean> {
  if (!(await readPerson(store.db, id))) return false;
  const left = await membershipsOf(store.db, id);
  for (const seat of left) await leaveTable(store, seat);

  const isDone = await store.transaction(async (tx) => {
    const seats = await membershipsOf(tx.db, id);
    // Another of their devices has just joined a table.
    if (seats.some((seat) => !left.some(({ key }) => key === seat.key))) return false;
    for (const seat of seats) await revokeSeat(tx, seat);
    for (const device of await devicesOf(tx.db, id)) {
      // In a backup from before a merge, this device may be a person of its own.
      await revoke(tx, 'person', (await tokensOf(tx.db, device.id)).map(deviceIdOf));
      await signOutDevice(tx, device.id);
    }
    await revoke(tx, 'person', [id]);
    await deleteRecord(tx.db, id);
    await deletePerson(tx.db, id);
    tx.erases = true;
    return true;
  });
  return isDone || forgetPerson(store, id);
}

async function endOwnerLink(store: Writer, code: string, link: string): Promise<void> {
  const outcome = await store.amend(code, (room) =>
    room.ownerLink?.key === link ? { room: { ...room, ownerLink: null }, entries: [] } : 'repeat',
  );
  requireWritten(outcome);
}

/** Carries out a revocation that the database does not have. */
export async function enforce(store: Writer, { kind, hash }: Revocation): Promise<void> {
  const [code = '', key = '', person = ''] = hash.split(' ');
  if (kind === 'person') await forgetPerson(store, hash);
  if (kind === 'ownerLink') await endOwnerLink(store, code, key);
  if (kind === 'member') await leaveTable(store, { code, key });
  await store.transaction(async (tx) => {
    const device = kind === 'token' && (await deviceWith(tx.db, hash));
    if (device) await signOutDevice(tx, device.id);
    if (kind === 'device') await signOutDevice(tx, hash);
    if (kind === 'link') await endLinks(tx, [hash]);
    if (kind === 'member') await revokeSeat(tx, { code, key });
    if (kind === 'membership') await endMembership(tx, { code, key }, person);
    await revoke(tx, kind, [hash]);
  });
}

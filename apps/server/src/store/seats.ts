// The ways to a member's key: a person's membership, a seat kept for a device, and a seat link.
import type { Device } from './devices.ts';
import { creditKey } from './parts.ts';
import { revoke } from './revocations.ts';
import type { Db, Flag, Tables } from './schema.ts';
import type { Transaction } from './transaction.ts';

export interface SeatRef {
  readonly code: string;
  readonly key: string;
}

export interface HeldSeat extends SeatRef {
  /** The secret by which it is kept for the device. Null for the person's own. */
  readonly link: string | null;
  readonly is_hidden: Flag;
}

/** The person's own come first. A key that is held in several ways is there once for each. */
export async function seatsOf(db: Db, device: Device, code?: string): Promise<HeldSeat[]> {
  const all = device.person ? await membershipsOf(db, device.person, code) : [];
  const own = all.filter(({ basis }) => basis !== 'ended');
  const kept = await db
    .selectFrom('device_seats')
    .select(['code', 'key', 'link', 'is_hidden'])
    .where((row) => row.and({ device: device.id, code }))
    .execute();
  return [...own, ...kept];
}

type Basis = Tables['memberships']['basis'];

/** With those that have ended, whose games and chat are still the person's. */
export async function membershipsOf(
  db: Db,
  person: string,
  code?: string,
): Promise<(HeldSeat & { basis: Basis })[]> {
  const rows = await db
    .selectFrom('memberships')
    .select(['code', 'key', 'basis', 'is_hidden'])
    .where((row) => row.and({ person, code }))
    .execute();
  return rows.map((row) => ({ ...row, link: null }));
}

/** The codes of a device's listed tables, the last used first. */
export async function tablesOf(db: Db, { id, person }: Device, most: number): Promise<string[]> {
  const own = db
    .selectFrom('memberships')
    .where('person', '=', person ?? '')
    .where('basis', '!=', 'ended');
  const kept = db
    .selectFrom('device_seats')
    .where('device', '=', id)
    .where('key', 'not in', own.select('key'));
  const listed = own
    .select('code')
    .where('is_hidden', '=', 0)
    .union(kept.select('code').where('is_hidden', '=', 0));
  const rows = await db
    .selectFrom('rooms')
    .select('code')
    .where('code', 'in', listed)
    .orderBy('used_at', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ code }) => code);
}

export async function hideTable(
  db: Db,
  device: Device,
  code: string,
  is_hidden: Flag,
): Promise<void> {
  const person = device.person ?? '';
  await db
    .updateTable('memberships')
    .set({ is_hidden })
    .where((row) => row.and({ person, code }))
    .execute();
  await db
    .updateTable('device_seats')
    .set({ is_hidden })
    .where((row) => row.and({ device: device.id, code }))
    .execute();
}

/** The person whose record gets a key's games. `own` sorts after `link`. */
export async function holderOf(db: Db, { code, key }: SeatRef): Promise<string | null> {
  const held = db.selectFrom('memberships').where((row) => row.and({ code, key }));
  const first = held.where('basis', '!=', 'ended').orderBy('basis', 'desc').orderBy('person');
  return (await first.select('person').executeTakeFirst())?.person ?? null;
}

/** With the games that the key has played for nobody. */
export async function addMembership(
  db: Db,
  { code, key }: SeatRef,
  person: string,
  basis: Basis = 'own',
): Promise<void> {
  await db
    .insertInto('memberships')
    .values({ code, key, person, basis, is_hidden: 0 })
    .onConflict((conflict) =>
      conflict
        .columns(['code', 'key', 'person'])
        .doUpdateSet({ basis })
        .where('memberships.basis', '=', 'ended'),
    )
    .execute();
  await creditKey(db, key, person);
}

export async function deleteMemberships(
  db: Db,
  which: SeatRef & { person?: string },
): Promise<void> {
  const { code, key, person } = which;
  await db
    .deleteFrom('memberships')
    .where((row) => row.and({ code, key, person }))
    .execute();
}

export async function personsByLink(db: Db, { code, key }: SeatRef): Promise<string[]> {
  const byLink = db.selectFrom('memberships').where((row) => row.and({ code, key, basis: 'link' }));
  return (await byLink.select('person').execute()).map(({ person }) => person);
}

export async function endMembership(
  tx: Transaction,
  { code, key }: SeatRef,
  person: string,
): Promise<void> {
  await revoke(tx, 'membership', [`${code} ${key} ${person}`]);
  await tx.db
    .updateTable('memberships')
    .set({ basis: 'ended' })
    .where((row) => row.and({ code, key, person }))
    .execute();
}

export async function moveMemberships(db: Db, from: string, into: string): Promise<void> {
  for (const seat of await membershipsOf(db, from)) await addMembership(db, seat, into, seat.basis);
}

export async function keepSeat(
  db: Db,
  { code, key }: SeatRef,
  { device, link }: { device: string; link: string },
): Promise<void> {
  await db
    .insertInto('device_seats')
    .values({ device, link, code, key, is_hidden: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function addLink(
  db: Db,
  { code, key }: SeatRef,
  link: string,
  inviter: string | null = null,
): Promise<void> {
  await db
    .insertInto('seat_links')
    .values({ link, code, key, inviter })
    .onConflict((conflict) => conflict.column('link').doUpdateSet({ key }))
    .execute();
}

/** Null unless it was made as a link. A secret that someone joined with is its own key. */
export async function keyOfLink(db: Db, link: string): Promise<string | null> {
  const made = db.selectFrom('seat_links').select('key').where('link', '=', link);
  return (await made.executeTakeFirst())?.key ?? null;
}

/** All that lead to a key, but for its own secret. */
export async function linksTo(db: Db, { code, key }: SeatRef): Promise<string[]> {
  const made = db.selectFrom('seat_links').where((row) => row.and({ code, key }));
  const kept = db.selectFrom('device_seats').where((row) => row.and({ code, key }));
  const rows = await made.select('link').union(kept.select('link')).execute();
  return rows.map(({ link }) => link).filter((link) => link !== key);
}

/** The seats that devices keep by these links end with them. */
export async function endLinks(
  tx: Transaction,
  links: readonly string[],
  code?: string,
): Promise<void> {
  await revoke(tx, 'link', links);
  if (code) tx.accessChanged.add(code);
  for (const link of links) {
    await tx.db.deleteFrom('seat_links').where('link', '=', link).execute();
    await tx.db.deleteFrom('device_seats').where('link', '=', link).execute();
  }
}

/** Whatever led to one key of a table now leads to another. */
export async function redirectLinks(db: Db, { code, key }: SeatRef, to: string): Promise<void> {
  for (const table of ['seat_links', 'device_seats'] as const) {
    await db
      .updateTable(table)
      .set({ key: to })
      .where((row) => row.and({ code, key }))
      .execute();
  }
}

export function invitesBy(db: Db, device: string): Promise<Tables['seat_links'][]> {
  return db.selectFrom('seat_links').selectAll().where('inviter', '=', device).execute();
}

export function linksUsedBy(db: Db, device: string): Promise<{ code: string; link: string }[]> {
  return db
    .selectFrom('device_seats')
    .select(['code', 'link'])
    .where('device', '=', device)
    .execute();
}

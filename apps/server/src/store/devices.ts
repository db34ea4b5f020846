// A device is known by the hash of any of its tokens: its cookie's, and that of its storage.
import { createHash } from 'node:crypto';
import { type DeviceLabel, deviceLabelSchema } from '@kings-corner/protocol/person';
import { type Subscription, subscriptionSchema } from '../push/subscription.ts';
import { seal, unseal } from './documents.ts';
import { revoke } from './revocations.ts';
import type { Db, Tables } from './schema.ts';
import type { Transaction } from './transaction.ts';

/** A browser that keeps its cookie and no storage brings a new token to each visit. */
const TOKENS_KEPT = 8;
const ID_LENGTH = 24;
const NO_LABEL = { browser: null, system: null };

export interface Device {
  readonly id: string;
  readonly person: string | null;
  readonly addedAt: number;
  readonly usedAt: number;
  readonly label: DeviceLabel;
  readonly push: Subscription | null;
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/**
 * A device's id follows from its first token, and a person's is that of their first device. So a
 * visitor has the same key at a table before and after anything is stored of them.
 */
export function deviceIdOf(tokenHash: string): string {
  return hashOf(tokenHash).slice(0, ID_LENGTH);
}

function deviceIn(row: Tables['devices']): Device {
  return {
    id: row.id,
    person: row.person,
    addedAt: row.added_at,
    usedAt: row.used_at,
    label: unseal(row.label, deviceLabelSchema) ?? NO_LABEL,
    push: unseal(row.push, subscriptionSchema),
  };
}

export async function deviceWith(db: Db, tokenHash: string): Promise<Device | null> {
  const row = await db
    .selectFrom('tokens')
    .innerJoin('devices', 'id', 'device')
    .selectAll('devices')
    .where('hash', '=', tokenHash)
    .executeTakeFirst();
  return row ? deviceIn(row) : null;
}

/** In the order that they were added. */
export async function devicesOf(db: Db, person: string): Promise<Device[]> {
  const own = db.selectFrom('devices').selectAll().where('person', '=', person);
  return (await own.orderBy('added_at').orderBy('id').execute()).map(deviceIn);
}

/** Those of the person who holds a key, and those for which its seat is kept. */
export async function devicesHolding(db: Db, code: string, key: string): Promise<Device[]> {
  const holder = db
    .selectFrom('memberships')
    .where((row) => row.and({ code, key }))
    .where('basis', '!=', 'ended');
  const keepers = db.selectFrom('device_seats').where((row) => row.and({ code, key }));
  const devices = db.selectFrom('devices').selectAll();
  const rows = await devices
    .where('person', 'in', holder.select('person'))
    .union(devices.where('id', 'in', keepers.select('device')))
    .execute();
  return rows.map(deviceIn);
}

/** Makes the device, or replaces all that is stored of it but its tokens and seats. */
export async function writeDevice(db: Db, device: Device): Promise<void> {
  const changes = {
    person: device.person,
    used_at: device.usedAt,
    label: seal(device.label),
    push: device.push && seal(device.push),
  };
  await db
    .insertInto('devices')
    .values({ id: device.id, added_at: device.addedAt, ...changes })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
    .execute();
}

/** The least recently used come last. */
export async function tokensOf(db: Db, device: string): Promise<string[]> {
  const own = db.selectFrom('tokens').select('hash').where('device', '=', device);
  return (await own.orderBy('used_at', 'desc').execute()).map(({ hash }) => hash);
}

/** A token that another device has stays that one's. */
export async function noteToken(db: Db, device: string, hash: string, now: number): Promise<void> {
  await db
    .insertInto('tokens')
    .values({ hash, device, used_at: now })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet({ used_at: now }))
    .execute();
  for (const old of (await tokensOf(db, device)).slice(TOKENS_KEPT)) {
    // The first gives the device's keys, so it must be there to be revoked.
    if (old === hash || deviceIdOf(old) === device) continue;
    await db.deleteFrom('tokens').where('hash', '=', old).execute();
  }
}

/** The device with this token, which is made if there is none. */
export async function ensureDevice({ db, now }: Transaction, tokenHash: string): Promise<Device> {
  const known = await deviceWith(db, tokenHash);
  if (known) return known;
  const id = deviceIdOf(tokenHash);
  const device = { id, person: null, addedAt: now, usedAt: now, label: NO_LABEL, push: null };
  await writeDevice(db, device);
  await noteToken(db, id, tokenHash, now);
  return device;
}

export async function moveDevices(db: Db, from: string, into: string): Promise<void> {
  await db.updateTable('devices').set({ person: into }).where('person', '=', from).execute();
}

export async function deleteDevice(tx: Transaction, id: string): Promise<void> {
  const tokens = await tokensOf(tx.db, id);
  await revoke(tx, 'token', tokens);
  await revoke(tx, 'device', [id]);
  for (const token of tokens) tx.accessChanged.add(token);
  await tx.db.deleteFrom('devices').where('id', '=', id).execute();
}

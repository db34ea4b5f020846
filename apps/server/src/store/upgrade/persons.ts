// Each person, with their devices and the secrets that those hold.
import { deviceLabelSchema } from '@kings-corner/protocol/person';
import * as z from 'zod';
import { subscriptionSchema } from '../../push/subscription.ts';
import { deviceIdOf, noteToken, writeDevice } from '../devices.ts';
import { writePerson } from '../persons.ts';
import { keepSeat } from '../seats.ts';
import { type Conversion, cell, eachRow, notesIn, parseText, rowsOf } from './old-data.ts';

const oldDevice = z.object({
  id: z.string(),
  /** Of the key in its cookie. */
  hash: z.string(),
  label: deviceLabelSchema,
  usedAt: z.number(),
  push: subscriptionSchema.nullable().catch(null),
});
type OldDevice = z.output<typeof oldDevice>;

const profileSchema = z.object({
  name: z.string(),
  face: z.string().nullable(),
  language: z.string().nullable(),
  devices: z.array(oldDevice),
});

const pass = z.object({ device: z.string(), secretKey: z.string() });
const holdingsSchema = z.array(
  z.object({ code: z.string(), key: z.string(), passes: z.array(pass) }),
);

const PROFILES = `SELECT folder AS cursor, substr(folder, 8) AS id, text FROM notes
  WHERE folder > ? AND folder < 'person;' AND name = 'profile' ORDER BY folder`;
const profileRow = z.object({ cursor: cell, id: cell, text: cell });

/** A damaged profile must not lock its person out, and each device's own note names them too. */
function devicesNaming(conversion: Conversion, person: string): OldDevice[] {
  const sql = `SELECT substr(folder, 8) AS hash FROM notes WHERE folder GLOB 'device:*' AND text = ?`;
  const unknown = {
    id: '',
    label: { browser: null, system: null },
    usedAt: conversion.now,
    push: null,
  };
  return rowsOf(conversion, sql, [person], z.object({ hash: cell })).map((row) => ({
    ...row,
    ...unknown,
  }));
}

/** A device that had lapsed stayed in the profile, and may be another person's by now. */
function isAnothers(conversion: Conversion, { hash }: OldDevice, person: string): boolean {
  const owner = notesIn(conversion, `device:${hash}`).get('person') ?? person;
  return owner !== person && notesIn(conversion, `person:${owner}`).has('profile');
}

async function convertDevices(
  { db }: Conversion,
  person: string,
  devices: OldDevice[],
): Promise<void> {
  // No time of adding was stored. These keep the order.
  const firstAt = Math.min(...devices.map(({ usedAt }) => usedAt)) - devices.length;
  for (const [index, { hash, label, usedAt, push }] of devices.entries()) {
    const id = deviceIdOf(hash);
    await writeDevice(db, { id, person, addedAt: firstAt + index, usedAt, label, push });
    await noteToken(db, id, hash, usedAt);
  }
}

async function convertPasses(
  conversion: Conversion,
  person: string,
  devices: OldDevice[],
): Promise<void> {
  const text = notesIn(conversion, `person:${person}`).get('holdings');
  const holdings = parseText(text ?? '[]', holdingsSchema);
  if (!holdings) conversion.damaged += 1;
  for (const { code, key, passes } of holdings ?? []) {
    if (conversion.all('SELECT code FROM old.rooms WHERE code = ?', [code]).length === 0) continue;
    for (const { device, secretKey: link } of passes) {
      const hash = devices.find(({ id }) => id === device)?.hash;
      if (hash) await keepSeat(conversion.db, { code, key }, { device: deviceIdOf(hash), link });
    }
  }
}

export async function* convertPersons(conversion: Conversion): AsyncGenerator<void> {
  const { db } = conversion;
  for await (const { id, text } of eachRow(conversion, PROFILES, ['person:'], profileRow)) {
    const profile = parseText(text, profileSchema);
    if (profile) {
      await writePerson(db, id, profile);
    } else {
      conversion.damaged += 1;
      await db.insertInto('persons').values({ id, profile: text, device_games: 0 }).execute();
    }
    const devices =
      profile?.devices.filter((one) => !isAnothers(conversion, one, id)) ??
      devicesNaming(conversion, id);
    await convertDevices(conversion, id, devices);
    yield await convertPasses(conversion, id, devices);
  }
}

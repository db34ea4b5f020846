// A person and their devices, as they are stored.

import { createHash, randomBytes } from 'node:crypto';
import { DAY_MS, PERSON_LIMITS } from '@kings-corner/protocol';
import { type DeviceLabel, deviceLabelSchema } from '@kings-corner/protocol/person';
import { z } from 'zod';
import { type Subscription, subscriptionSchema } from '../push/subscription.ts';
import type { Draft } from '../store/draft.ts';
import type { Folder } from '../store/notes.ts';

const KEPT_MS = PERSON_LIMITS.keptDays * DAY_MS;

const device = z.object({
  /** What the page knows it by. It is new each time that the device signs in. */
  id: z.string(),
  /** Of the key in its cookie. */
  hash: z.string(),
  label: deviceLabelSchema,
  usedAt: z.number(),
  push: subscriptionSchema.optional(),
});

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  face: z.string().nullable(),
  language: z.string().nullable(),
  devices: z.array(device),
});

export type Device = z.output<typeof device>;
export type Person = z.output<typeof personSchema>;

export const personFolder = (id: string): Folder => ({ kind: 'person', id });
export const recordFolder = (id: string): Folder => ({ kind: 'record', id });
export const deviceFolder = (hash: string): Folder => ({ kind: 'device', id: hash });

export function newId(): string {
  return randomBytes(12).toString('hex');
}

export function hashOf(deviceKey: string): string {
  return createHash('sha256').update(deviceKey).digest('hex');
}

export function newDevice(hash: string, label: DeviceLabel, now: number): Device {
  return { id: newId(), hash, label, usedAt: now };
}

export async function readPerson(draft: Draft, id: string): Promise<Person | null> {
  const text = await draft.read(personFolder(id), 'profile');
  return text === null ? null : personSchema.parse(JSON.parse(text));
}

export function writePerson(draft: Draft, person: Person): void {
  draft.write(personFolder(person.id), 'profile', JSON.stringify(person));
}

export function withSubscriptions(
  person: Person,
  subscriptionOf: (device: Device) => Subscription | undefined,
): Person {
  const devices = person.devices.map((one) => ({ ...one, push: subscriptionOf(one) }));
  return { ...person, devices };
}

export interface SignedIn {
  readonly person: Person;
  readonly device: Device;
}

export async function whoHas(draft: Draft, hash: string): Promise<SignedIn | null> {
  const id = await draft.read(deviceFolder(hash), 'person');
  const person = id === null ? null : await readPerson(draft, id);
  const found = person?.devices.find((one) => one.hash === hash);
  return person && found ? { person, device: found } : null;
}

/** Stores a person with this device, in place of its old entry, and starts the lives of both anew. */
export function signIn(draft: Draft, before: Person, added: Device): Person {
  const { id, devices } = before;
  const at = devices.findIndex(({ hash }) => hash === added.hash);
  const person = { ...before, devices: at === -1 ? [...devices, added] : devices.with(at, added) };
  writePerson(draft, person);
  draft.write(deviceFolder(added.hash), 'person', id);
  for (const folder of [deviceFolder(added.hash), personFolder(id), recordFolder(id)]) {
    draft.keep(folder, KEPT_MS);
  }
  return person;
}

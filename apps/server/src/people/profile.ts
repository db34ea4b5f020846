// The calls about who someone is, and which devices are theirs.
import type { Profile } from '@kings-corner/protocol/person';
import { endPasses, letGo, readHoldings, writeHoldings } from './holdings.ts';
import {
  type Device,
  deviceFolder,
  newDevice,
  newId,
  type Person,
  personFolder,
  recordFolder,
  signIn,
  writePerson,
} from './person.ts';
import type { Handler, OwnVisit, Visit } from './visit.ts';

function profileOf({ name, face, language, devices }: Person, { hash }: Visit): Profile {
  return {
    name,
    face,
    language,
    devices: devices.map((device) => ({
      id: device.id,
      label: device.label,
      usedAt: new Date(device.usedAt).toISOString(),
      isThis: device.hash === hash,
    })),
  };
}

export const get: Handler<'get', Visit> = async (_request, visit) => ({
  person: visit.signedIn && profileOf(visit.signedIn.person, visit),
});

export const save: Handler<'save', Visit> = async (fields, visit) => {
  const { draft, signedIn, browser, hash, now } = visit;
  const known = signedIn?.person ?? { id: newId(), face: null, language: null, devices: [] };
  const { name = signedIn?.person.name, face = known.face, language = known.language } = fields;
  if (name === undefined) return 'no-person';
  if (!browser.hasCookie) return 'no-cookie';
  const device = signedIn?.device ?? newDevice(hash, browser.label, now);
  return { person: profileOf(signIn(draft, { ...known, name, face, language }, device), visit) };
};

async function withoutDevices({ draft, person }: OwnVisit, gone: Device[]): Promise<Person> {
  if (gone.length === 0) return person;
  const ids = gone.map(({ id }) => id);
  const holdings = (await readHoldings(draft, person.id)).map((held) =>
    endPasses(draft, held, ({ device }) => ids.includes(device)),
  );
  writeHoldings(draft, person.id, holdings);
  for (const { hash } of gone) draft.delete(deviceFolder(hash));
  return { ...person, devices: person.devices.filter(({ id }) => !ids.includes(id)) };
}

export const signOut: Handler<'signOut'> = async ({ device }, visit) => {
  const { draft, person } = visit;
  const gone = person.devices.filter(({ id }) => id === device);
  if (gone.length === person.devices.length) return 'last-device';
  writePerson(draft, await withoutDevices(visit, gone));
  return {};
};

export const forget: Handler<'forget'> = async (_request, { draft, person }) => {
  for (const held of await readHoldings(draft, person.id)) letGo(draft, held, () => true);
  for (const { hash } of person.devices) draft.delete(deviceFolder(hash));
  draft.delete(personFolder(person.id));
  draft.delete(recordFolder(person.id));
  return {};
};

/** Notes that the device is in use, and signs out the others that the store has let lapse. */
export async function renew(visit: OwnVisit): Promise<void> {
  const { draft, person, device, browser, now } = visit;
  const lapsed = [];
  for (const other of person.devices) {
    if ((await draft.read(deviceFolder(other.hash), 'person')) !== person.id) lapsed.push(other);
  }
  const used = { ...device, label: browser.label, usedAt: now };
  signIn(draft, await withoutDevices(visit, lapsed), used);
}

// The calls about a device's tables.
import { PERSON_LIMITS, parseCode } from '@kings-corner/protocol';
import type { DeviceSeat, PersonTable } from '@kings-corner/protocol/person';
import { membershipOf, type Room } from '@kings-corner/room';
import { ensurePerson, isFreeFor } from '../store/access.ts';
import { ensureDevice } from '../store/devices.ts';
import { readFormer } from '../store/former-members.ts';
import { readRoom } from '../store/rooms.ts';
import type { Db } from '../store/schema.ts';
import {
  addMembership,
  type HeldSeat,
  hideTable,
  keepSeat,
  seatsOf,
  tablesOf,
} from '../store/seats.ts';
import { personTableOf } from './person-table.ts';
import { followSecret } from './tickets.ts';
import type { Handler, Visit, Writing } from './visit.ts';

/** What a key is to a room: a member, one to take back, or one who has left. */
async function deviceSeatOf(
  db: Db,
  room: Room,
  { key, link }: Pick<HeldSeat, 'key' | 'link'>,
  now: number,
): Promise<DeviceSeat | null> {
  const isOwn = link === null;
  const membership = membershipOf(room, key, now);
  if (membership) return { ...membership, isOwn };
  const former = await readFormer(db, { code: room.code, key });
  return former && { member: former.id, name: former.name, standing: 'former', isOwn };
}

/** One for each key, the person's own first. */
export async function seatsIn(
  db: Db,
  room: Room,
  held: readonly HeldSeat[],
  now: number,
): Promise<DeviceSeat[]> {
  const here = held.filter(({ code }) => code === room.code);
  const keys = here.filter((seat) => seat === here.find(({ key }) => key === seat.key));
  const seats = await Promise.all(keys.map((seat) => deviceSeatOf(db, room, seat, now)));
  return seats.filter((seat) => seat !== null);
}

export const tables: Handler<'tables', Visit> = async (_request, { db, device, now }) => {
  if (!device) return { tables: [] };
  const held = await seatsOf(db, device);
  const found: PersonTable[] = [];
  for (const code of await tablesOf(db, device, PERSON_LIMITS.tables)) {
    const room = await readRoom(db, code);
    const you = room ? await seatsIn(db, room, held, now) : [];
    const isShown = you.some(({ standing }) => standing !== 'former' || !room?.settings.locked);
    if (room && isShown) found.push(personTableOf(room, you, now));
  }
  return { tables: found.sort((a, b) => b.usedAt.localeCompare(a.usedAt)) };
};

export const seats: Handler<'seats', Visit> = async (request, { db, device, now }) => {
  const code = parseCode(request.code);
  const held = code && device ? await seatsOf(db, device, code) : [];
  const room = held[0] && (await readRoom(db, held[0].code));
  return { seats: room ? await seatsIn(db, room, held, now) : [] };
};

export const forgetTable: Handler<'forgetTable', Writing<Visit>> = async (
  request,
  { db, device },
) => {
  const code = parseCode(request.code);
  if (code && device) await hideTable(db, device, code, 1);
  return {};
};

/** The answer is the same for a secret that opens nothing, so it tells a guesser nothing. */
export const handIn: Handler<'handIn', Writing<Visit>> = async (
  request,
  { tx, db, token, now },
) => {
  for (const { code: typed, secret, isOwn } of request.seats) {
    const code = parseCode(typed);
    const room = code && (await readRoom(db, code));
    if (!room) continue;
    const { key, link } = await followSecret(db, code, secret);
    const seat = await deviceSeatOf(db, room, { key, link }, now);
    if (!seat) continue;

    const device = await ensureDevice(tx, token);
    await keepSeat(db, { code, key }, { device: device.id, link });
    if (!isOwn || !(await isFreeFor(tx, room, key, device))) continue;
    const person = await ensurePerson(tx, device, { name: seat.name, face: null, language: null });
    await addMembership(db, { code, key }, person);
  }
  return {};
};

/** Whether any of these keys is a member's, who may then read the games of a locked table. */
export function mayRead(room: Room, keys: readonly string[]): boolean {
  return !room.settings.locked || room.members.some(({ key }) => keys.includes(key));
}

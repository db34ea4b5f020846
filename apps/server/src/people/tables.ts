// The calls about a person's tables.
import { createHmac } from 'node:crypto';
import { PERSON_LIMITS, parseCode } from '@kings-corner/protocol';
import type { Membership } from '@kings-corner/protocol/person';
import type { ParsedRequest } from '@kings-corner/protocol/person-requests';
import { membershipOf, phaseOf, type Room } from '@kings-corner/room';
import { readKeyedResults } from '../store/room-store.ts';
import { creditEarlierGames } from './credit.ts';
import { glanceAt, loadRoom } from './glance.ts';
import { type Holding, letGo, readHoldings, wasGiven, writeHoldings } from './holdings.ts';
import { keyBehind, readHolder, writeAlias, writeHolder } from './keys.ts';
import { newId, readPerson } from './person.ts';
import type { Handler, OwnVisit, Visit } from './visit.ts';

function codesOf(holdings: readonly Holding[]): string[] {
  return [...new Set(holdings.map(({ code }) => code))];
}

/** Of the rooms that still exist, last used first. */
async function roomsOf(holdings: readonly Holding[], visit: Visit): Promise<Room[]> {
  const rooms = await Promise.all(codesOf(holdings).map((code) => loadRoom(visit, code)));
  return rooms.filter((room) => room !== null).sort((a, b) => b.usedAt - a.usedAt);
}

export const tables: Handler<'tables'> = async (_request, visit) => {
  const holdings = await readHoldings(visit.draft, visit.person.id);
  const keysAt = ({ code }: Room): string[] =>
    holdings.filter((held) => held.code === code).map(({ key }) => key);
  const rooms = await roomsOf(holdings, visit);
  return { tables: rooms.flatMap((room) => glanceAt(room, keysAt(room), visit) ?? []) };
};

function withoutTables(holdings: readonly Holding[], codes: string[], visit: Visit): Holding[] {
  const goes = ({ code }: Holding): boolean => codes.includes(code);
  for (const held of holdings.filter(goes)) letGo(visit.draft, held, wasGiven);
  return holdings.filter((held) => !goes(held));
}

/**
 * Makes room by forgetting the tables that are gone, and then those longest unused that have no
 * game under way. Null if that is not enough.
 */
export async function trimmedTo(
  most: number,
  holdings: readonly Holding[],
  visit: Visit,
): Promise<readonly Holding[] | null> {
  if (codesOf(holdings).length <= most) return holdings;
  const rooms = await roomsOf(holdings, visit);
  const gone = codesOf(holdings).filter((code) => !rooms.some((room) => room.code === code));
  const resting = rooms.filter((room) => ['lobby', 'over'].includes(phaseOf(room)));
  const excess = Math.max(0, rooms.length - most);
  if (excess > resting.length) return null;
  const unused = resting.slice(resting.length - excess).map(({ code }) => code);
  return withoutTables(holdings, [...gone, ...unused], visit);
}

interface Identity {
  readonly room: Room;
  readonly secretKey: string;
  readonly key: string;
  readonly membership: Membership;
  readonly whose: 'yours' | 'someone-elses' | 'nobodys';
}

/** Null alike for an unknown table and a stranger's secret, so that this tells a guesser nothing. */
async function identityOf(request: ParsedRequest<'adopt'>, visit: Visit): Promise<Identity | null> {
  const { draft, store, services, signedIn, now } = visit;
  const code = parseCode(request.code);
  const room = code && (await loadRoom(visit, code));
  if (!room) return null;
  const secretKey = services.keyFor(code, request.secret);
  const key = await keyBehind(store, code, secretKey);
  const membership = membershipOf(room, key, now);
  if (!membership) return null;
  const holderId = await readHolder(draft, code, key);
  const holder = holderId && (await readPerson(draft, holderId));
  const found = { room, secretKey, key, membership };
  if (!holder) return { ...found, whose: 'nobodys' };
  return { ...found, whose: holder.id === signedIn?.person.id ? 'yours' : 'someone-elses' };
}

export const identify: Handler<'identify', Visit> = async (request, visit) => {
  const identity = await identityOf(request, visit);
  return identity ? { ...identity.membership, whose: identity.whose } : 'not-a-member';
};

export const adopt: Handler<'adopt'> = async (request, visit) => {
  const { draft, store, person, device } = visit;
  const identity = await identityOf(request, visit);
  if (!identity) return 'not-a-member';
  if (identity.whose === 'someone-elses') return 'someone-elses';
  const { room, key, secretKey, membership } = identity;
  const { code } = room;
  const holdings = await readHoldings(draft, person.id);
  const known = holdings.find((held) => held.code === code && held.key === key);
  const passes = known?.passes ?? [];
  if (passes.some((pass) => pass.device === device.id && pass.secretKey === secretKey)) return {};

  const isNewTable = !codesOf(holdings).includes(code);
  const kept = isNewTable ? await trimmedTo(PERSON_LIMITS.tables - 1, holdings, visit) : holdings;
  if (!kept) return 'too-many-tables';
  const held = { code, key, passes: [...passes, { device: device.id, secretKey }] };
  writeHoldings(draft, person.id, [...kept.filter((other) => other !== known), held]);
  if (!known) {
    writeHolder(draft, code, key, person.id);
    // A game that ends after the holder was read makes this whole try a conflict, so none is missed.
    const results = await readKeyedResults(store, code);
    creditEarlierGames(draft, person.id, { room, key, membership }, results);
  }
  return {};
};

/** The server stores no secret, and can make this one only while the device is calling. */
function secretFrom(salt: string, { browser }: Visit): string {
  return createHmac('sha256', browser.key).update(salt).digest('base64url');
}

function saltIn({ passes }: Holding, { device }: OwnVisit): string | undefined {
  return passes.find((pass) => pass.device === device.id && wasGiven(pass))?.salt;
}

export const secrets: Handler<'secrets'> = async (request, visit) => {
  const { draft, services, person, device, now } = visit;
  const holdings = await readHoldings(draft, person.id);
  const here = holdings.filter(({ code }) => code === parseCode(request.code));
  const [room] = await roomsOf(here, visit);

  function give(held: Holding): string {
    const salt = newId();
    const secretKey = services.keyFor(held.code, secretFrom(salt, visit));
    held.passes.push({ device: device.id, secretKey, salt });
    writeAlias(draft, held.code, secretKey, held.key);
    writeHoldings(draft, person.id, holdings);
    return salt;
  }

  const you = here.flatMap((held) => {
    const membership = room && membershipOf(room, held.key, now);
    if (!membership) return [];
    return { ...membership, secret: secretFrom(saltIn(held, visit) ?? give(held), visit) };
  });
  return { you };
};

export const forgetTable: Handler<'forgetTable'> = async (request, visit) => {
  const { draft, person } = visit;
  const code = parseCode(request.code);
  const holdings = await readHoldings(draft, person.id);
  if (code) writeHoldings(draft, person.id, withoutTables(holdings, [code], visit));
  return {};
};

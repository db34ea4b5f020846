import { nameKey } from '@kings-corner/protocol';
import type { Attendance } from './decision.ts';
import {
  type Claim,
  liveMatch,
  type Member,
  type Occupant,
  type Room,
  type Table,
} from './room.ts';

export function memberByKey({ members }: Table, key: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function memberById({ members }: Table, id: string): Member | undefined {
  return members.find((member) => member.id === id);
}

export function seatById({ seats }: Table, id: string | undefined): number | null {
  const seat = seats.findIndex((occupant) => occupant.id === id);
  return seat === -1 ? null : seat;
}

export function isPresent(table: Table, id: string, attendance: Attendance): boolean {
  const member = memberById(table, id);
  return member !== undefined && attendance.has(member.key);
}

export function seatedMembers(table: Table): Member[] {
  return table.members.filter(({ id }) => seatById(table, id) !== null);
}

export function occupantName(table: Table, occupant: Occupant): string {
  return occupant.kind === 'member' ? (memberById(table, occupant.id)?.name ?? '') : occupant.name;
}

/** The owner, or while they are away the longest-standing player who is here. */
export function hostOf(room: Room, attendance: Attendance): string | null {
  const { table } = room;
  if (table.owner && isPresent(table, table.owner, attendance)) return table.owner;
  // A passer-by may not take charge of a game that its players have left for the night.
  const mayAct = [...seatedMembers(table), ...(liveMatch(room) ? [] : table.members)];
  return mayAct.find(({ key }) => attendance.has(key))?.id ?? table.owner;
}

/** A claim counts only while whoever made it is here, so a seat never goes to someone who left. */
export function openClaim({ claim }: Table, attendance: Attendance): Claim | null {
  return claim && attendance.has(claim.key) ? claim : null;
}

/** The keys whose coming and going the whole table is told of. */
export function keysOnShow({ members, claim }: Table): string[] {
  return [...members, ...(claim ? [claim] : [])].map(({ key }) => key);
}

export function withMember(table: Table, id: string, changes: Partial<Member>): Table {
  const members = table.members.map((member) =>
    member.id === id ? { ...member, ...changes } : member,
  );
  return { ...table, members };
}

/** Whether anyone but `except` goes by this name, person or bot. */
export function isNameTaken(table: Table, name: string, except?: string): boolean {
  const named = [...table.members, ...table.seats.filter((seat) => seat.kind === 'bot')];
  return named.some((other) => other.id !== except && nameKey(other.name) === nameKey(name));
}

/** The name itself, or with the first number that sets it apart. */
export function distinctName(table: Table, name: string, except?: string): string {
  let candidate = name;
  for (let number = 2; isNameTaken(table, candidate, except); number += 1) {
    candidate = `${name} ${number}`;
  }
  return candidate;
}

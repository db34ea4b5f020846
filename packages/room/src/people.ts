import { nameKey } from '@kings-corner/protocol';
import type { Attendance } from './decision.ts';
import { type Claim, type Member, matchUnderWay, type Occupant, type Room } from './room.ts';

export function memberByKey({ members }: Room, key: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function memberById({ members }: Room, id: string): Member | undefined {
  return members.find((member) => member.id === id);
}

export function seatById({ seats }: Room, id: string | undefined): number | null {
  const seat = seats.findIndex((occupant) => occupant.id === id);
  return seat === -1 ? null : seat;
}

/** For someone who is known to be seated. */
export function seatOf(room: Room, id: string): number {
  const seat = seatById(room, id);
  if (seat === null) throw new Error('That player has no seat');
  return seat;
}

export function isPresent(room: Room, id: string, attendance: Attendance): boolean {
  const member = memberById(room, id);
  return member !== undefined && attendance.has(member.key);
}

export function seatedMembers(room: Room): Member[] {
  return room.members.filter(({ id }) => seatById(room, id) !== null);
}

export function occupantName(room: Room, occupant: Occupant): string {
  return occupant.kind === 'member' ? (memberById(room, occupant.id)?.name ?? '') : occupant.name;
}

/** The owner, or while they are away the longest-standing player who is here. */
export function hostOf(room: Room, attendance: Attendance): string | null {
  if (room.owner && isPresent(room, room.owner, attendance)) return room.owner;
  // A passer-by may not take charge of a game that its players have left for the night.
  const mayAct = [...seatedMembers(room), ...(matchUnderWay(room) ? [] : room.members)];
  return mayAct.find(({ key }) => attendance.has(key))?.id ?? room.owner;
}

/** A claim counts only while whoever made it is here, so a seat never goes to someone who left. */
export function openClaim({ claim }: Room, attendance: Attendance): Claim | null {
  return claim && attendance.has(claim.key) ? claim : null;
}

/** The keys whose coming and going the whole table is told of. */
export function keysOnShow({ members, claim }: Room): string[] {
  return [...members, ...(claim ? [claim] : [])].map(({ key }) => key);
}

export function withMember(room: Room, id: string, changes: Partial<Member>): Room {
  const members = room.members.map((member) =>
    member.id === id ? { ...member, ...changes } : member,
  );
  return { ...room, members };
}

/** Whether anyone but `except` goes by this name, person or bot. */
export function isNameTaken({ members, seats }: Room, name: string, except?: string): boolean {
  const named = [...members, ...seats.filter((seat) => seat.kind === 'bot')];
  return named.some((other) => other.id !== except && nameKey(other.name) === nameKey(name));
}

/** The name itself, or with the first number that sets it apart. */
export function distinctName(room: Room, name: string, except?: string): string {
  let candidate = name;
  for (let number = 2; isNameTaken(room, candidate, except); number += 1) {
    candidate = `${name} ${number}`;
  }
  return candidate;
}

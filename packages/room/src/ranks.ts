// Guests, regulars and the owner, and which of them is the host.
import { WEEK_MS } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler, type Moment } from './decision.ts';
import { isAttentive, memberById, withMember } from './members.ts';
import type { Member, Room } from './room.ts';

export function isRegular({ regularSince }: Member): boolean {
  return regularSince !== null;
}

/** Longest-standing first. An invite that nobody has used is not yet one of them. */
export function regularsOf({ members }: Room): Member[] {
  return members
    .filter((member) => isRegular(member) && !member.invite)
    .sort((a, b) => (a.regularSince ?? 0) - (b.regularSince ?? 0));
}

export function isRegularPresent({ members }: Room, { attendance }: Moment): boolean {
  return members.some((member) => isRegular(member) && attendance.has(member.key));
}

export function hasOwnersPowers({ owner, ownerUnconfirmed }: Room, { id }: Member): boolean {
  return owner === id && !ownerUnconfirmed;
}

/** Until when the absent owner of a slow room is still its host. */
export function slowHostUntil(room: Room, { attendance, lastSeen }: Moment): number | null {
  const owner = room.settings.slow ? memberById(room, room.owner) : undefined;
  const seenAt = owner && !attendance.has(owner.key) ? lastSeen.get(owner.key) : undefined;
  return seenAt === undefined ? null : seenAt + WEEK_MS;
}

export function hostOf(room: Room, moment: Moment): string | null {
  const owner = memberById(room, room.owner);
  if (owner && isAttentive(owner, moment)) return owner.id;
  if (moment.now < (slowHostUntil(room, moment) ?? 0)) return room.owner;
  return regularsOf(room).find((member) => isAttentive(member, moment))?.id ?? null;
}

/** Makes regulars of the guests among these. */
export function withRegulars(room: Room, ids: readonly string[]): Room {
  return room.members
    .filter((member) => ids.includes(member.id) && !isRegular(member))
    .reduce((next, { id }) => withMember(next, id, { regularSince: room.version }), room);
}

/** Gives a member the room with all its powers. Undoing an earlier claim does not take it back. */
export function withOwner(room: Room, owner: string): Room {
  const displacements = room.displacements.map((was) => ({ ...was, owner: null }));
  return { ...withRegulars(room, [owner]), owner, ownerUnconfirmed: false, displacements };
}

/** A room with no owner goes to its longest-standing regular, and never to a guest. */
export function withHeir(room: Room): Room {
  if (memberById(room, room.owner)) return room;
  return { ...room, owner: regularsOf(room)[0]?.id ?? null, ownerUnconfirmed: false };
}

export const vouch: Handler<'vouch'> = (room, { member }, by, { now }) => {
  const about = memberById(room, member);
  if (!about || isRegular(about)) return 'repeat';
  return change(withAnnouncement(withRegulars(room, [member]), 'vouch', { by, about }, now));
};

export const handOver: Handler<'handOver'> = (room, { member }, by, { now }) => {
  if (member === by.id) return 'repeat';
  const about = memberById(room, member);
  return change(withAnnouncement(withOwner(room, member), 'handOver', { by, about }, now));
};

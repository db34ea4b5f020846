// Joining and leaving. A member who has played is never erased: they become a former member.
import { LIMITS } from '@kings-corner/protocol';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler, type Moment, type VisitorHandler } from './decision.ts';
import { withLock } from './lock.ts';
import {
  distinctName,
  memberById,
  memberByKey,
  seatById,
  seatedMembers,
  withMember,
} from './members.ts';
import type { Member, Room } from './room.ts';
import { seatOrQueue, vacate } from './seats.ts';
import { withChatCleared } from './talk.ts';

/** Present and former members together, which bounds the size of a room. */
const MOST_EVER = 500;

function isWorthKeeping({ displacements }: Room, { id, hasPlayed }: Member): boolean {
  return hasPlayed || displacements.some(({ member, double }) => id === member || id === double);
}

export function withoutMember(room: Room, leaver: Member, closeSeat = false): Room {
  const { id } = leaver;
  const next = vacate(room, id, closeSeat);
  const members = next.members.filter((member) => member.id !== id);
  const heir = seatedMembers(next)[0] ?? members[0];
  return {
    ...next,
    members,
    former: [...next.former, { ...leaver, askedAt: null }].filter((one) =>
      isWorthKeeping(next, one),
    ),
    owner: next.owner === id ? (heir?.id ?? null) : next.owner,
    claim: next.claim?.member === id ? null : next.claim,
    admitted: next.admitted.filter((key) => key !== leaver.key),
  };
}

/** Adds a new member, or brings back a former one. They are given no seat. */
export function withMemberAdded(room: Room, member: Member): Room {
  const { id } = member;
  return {
    ...room,
    members: [...room.members, { ...member, name: distinctName(room, member.name) }],
    former: room.former.filter((one) => one.id !== id),
    owner: room.owner ?? id,
  };
}

/** A full list makes room by letting go of someone absent who never played a whole game. */
function withSpaceMade(room: Room, { attendance }: Moment): Room | null {
  if (room.members.length < LIMITS.members) return room;
  const passerBy = room.members.find(
    ({ id, key, played }) =>
      played === 0 && !attendance.has(key) && id !== room.owner && seatById(room, id) === null,
  );
  return passerBy ? withoutMember(room, passerBy) : null;
}

function newMember(id: string, key: string): Omit<Member, 'name' | 'face'> {
  return {
    id,
    key,
    hasPlayed: false,
    played: 0,
    won: 0,
    timeOuts: 0,
    seatedAfter: 0,
    askedAt: null,
    unseen: [],
  };
}

function restyle(room: Room, member: Member, name: string, face = member.face): Room | null {
  const distinct = distinctName(room, name, member.id);
  const isSame = member.name === distinct && member.face === face;
  return isSame ? null : withMember(room, member.id, { name: distinct, face });
}

/** Joining again changes only the name and the face. */
export const join: VisitorHandler<'join'> = (room, { name, face, watch }, key, moment) => {
  const known = memberByKey(room, key);
  if (known) {
    const restyled = restyle(room, known, name, face);
    return restyled ? change(restyled) : 'repeat';
  }
  const former = room.former.findLast((member) => member.key === key);
  const isPastLimit = !former && room.members.length + room.former.length >= MOST_EVER;
  const roomy = isPastLimit ? null : withSpaceMade(room, moment);
  if (!roomy) return 'too-many-people';
  const lastId = roomy.lastId + (former ? 0 : 1);
  const base = former ?? newMember(`m${lastId}`, key);
  const member = { ...base, name, face: face ?? former?.face ?? null };
  const joined = withMemberAdded({ ...roomy, lastId }, member);
  return change(watch ? joined : seatOrQueue(joined, member.id));
};

export const remove: Handler<'remove'> = (
  room,
  { member, lock, clearChat, closeSeat },
  by,
  { now },
) => {
  const leaver = memberById(room, member) ?? by;
  const left = withoutMember(clearChat ? withChatCleared(room, member) : room, leaver, closeSeat);
  // With nobody left to unlock it, a locked room would be shut for good.
  const locked = (lock || room.settings.locked) && left.members.length > 0;
  const deed = leaver === by ? 'leave' : 'remove';
  return change(withAnnouncement(withLock(left, locked), deed, { by, about: leaver.name }, now));
};

export const handOver: Handler<'handOver'> = (room, { member }, by, { now }) => {
  if (member === by.id) return 'repeat';
  const about = memberById(room, member)?.name;
  return change(withAnnouncement({ ...room, owner: member }, 'handOver', { by, about }, now));
};

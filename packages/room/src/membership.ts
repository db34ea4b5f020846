import { LIMITS } from '@kings-corner/protocol';
import { type Attendance, change, type Handler, type VisitorHandler } from './decision.ts';
import { distinctName, memberByKey, seatById, seatedMembers, withMember } from './people.ts';
import type { Member, Room } from './room.ts';
import { seatOrQueue, vacate } from './seats.ts';

export function withoutMember(room: Room, id: string): Room {
  const next = vacate(room, id);
  const { owner, claim } = next;
  const members = next.members.filter((member) => member.id !== id);
  const heir = seatedMembers(next)[0] ?? members[0];
  return {
    ...next,
    members,
    owner: owner === id ? (heir?.id ?? null) : owner,
    claim: claim?.member === id ? null : claim,
  };
}

/** A full list makes room by forgetting someone absent who never played. */
function withRoomForOneMore(room: Room, attendance: Attendance): Room | null {
  if (room.members.length < LIMITS.members) return room;
  const passerBy = room.members.find(
    ({ id, key, played }) =>
      played === 0 && !attendance.has(key) && id !== room.owner && seatById(room, id) === null,
  );
  return passerBy ? withoutMember(room, passerBy.id) : null;
}

/** Joining again changes only the name. */
export const join: VisitorHandler<'join'> = (room, { name, watch }, key, { attendance }) => {
  const known = memberByKey(room, key);
  const distinct = distinctName(room, name, known?.id);
  if (known?.name === distinct) return 'repeat';
  if (known) return change(withMember(room, known.id, { name: distinct }));
  const roomy = withRoomForOneMore(room, attendance);
  if (!roomy) return 'too-many-people';
  const lastId = roomy.lastId + 1;
  const id = `m${lastId}`;
  const tallies = { played: 0, won: 0, timeOuts: 0 };
  const member: Member = { id, name: distinct, key, waiting: false, ...tallies };
  const joined = {
    ...roomy,
    lastId,
    members: [...roomy.members, member],
    owner: roomy.owner ?? id,
  };
  return change(watch ? joined : seatOrQueue(joined, id));
};

export const remove: Handler<'remove'> = (room, { member }) => {
  const left = withoutMember(room, member);
  // With nobody left to unlock it, a locked table would be shut for good.
  const locked = left.settings.locked && left.members.length > 0;
  return change({ ...left, settings: { ...left.settings, locked } });
};

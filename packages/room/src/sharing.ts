// A device that can open two members can see two hands, so the room tells everyone of it.
import { withAnnouncement } from './announcements.ts';
import type { Caller } from './decision.ts';
import { memberById, memberByKey, withMember } from './members.ts';
import type { Member, Room } from './room.ts';

/** The caller's member, and the device's others who are at it with them. */
export function membersAt(room: Room, { key, kin, companions }: Caller): Member[] {
  return room.members.filter(
    (member) => member.key === key || (companions?.includes(member.id) && kin.includes(member.key)),
  );
}

function withPartner(room: Room, id: string, other: string): Room {
  return withMember(room, id, { sharesWith: [...(memberById(room, id)?.sharesWith ?? []), other] });
}

/** Gives the same room if everyone knows already. */
export function withSharingTold(
  room: Room,
  { key, kin }: Pick<Caller, 'key' | 'kin'>,
  now: number,
): Room {
  const by = memberByKey(room, key);
  if (!by) return room;
  return room.members
    .filter((other) => other !== by && kin.includes(other.key) && !by.sharesWith.includes(other.id))
    .reduce((next, about) => {
      const paired = withPartner(withPartner(next, by.id, about.id), about.id, by.id);
      return withAnnouncement(paired, 'shareDevice', { by, about }, now);
    }, room);
}

export function withSharingEnded(room: Room, id: string): Room {
  const members = room.members.map((member) => ({
    ...member,
    sharesWith: member.id === id ? [] : member.sharesWith.filter((other) => other !== id),
  }));
  return { ...room, members };
}

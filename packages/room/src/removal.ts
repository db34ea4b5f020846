// Leaving a room, and being removed from it.
import { withAnnouncement } from './announcements.ts';
import { andThen, type Change, change, type Entry, type Handler } from './decision.ts';
import { withLock } from './lock.ts';
import { memberById } from './members.ts';
import { withoutMember } from './membership.ts';
import type { Member, Room } from './room.ts';
import { withMessagesDeleted } from './talk.ts';

/** With no regular left to answer a knock, a locked room would be shut for good. */
export function afterLeaving(room: Room, leaver: Member): Room {
  const left = withoutMember(room, leaver);
  return left.owner === null ? withLock(left, false) : left;
}

/** Ends all that a key was promised, or has asked for. */
export function withoutWaysIn(room: Room, key: string): Room {
  const { claim, ownerLink } = room;
  return {
    ...room,
    claim: claim?.key === key ? null : claim,
    knocks: room.knocks.filter((knock) => knock.key !== key),
    admitted: room.admitted.filter((visitor) => visitor.key !== key),
    displacements: room.displacements.filter((was) => was.key !== key),
    ownerLink: ownerLink && {
      ...ownerLink,
      openers: ownerLink.openers.filter((opener) => opener !== key),
    },
  };
}

/** Whoever a member agreed to or let in may be that member in a second window. */
function withoutConsentOf(room: Room, id: string): Room {
  const { claim } = room;
  return {
    ...room,
    claim: claim?.agreed?.by === id ? { ...claim, agreed: null } : claim,
    admitted: room.admitted.filter(({ by }) => by !== id),
  };
}

/** They can come back only as any stranger can, and are then a guest with their old standings. */
function expel(room: Room, member: Member): Change {
  const { id, key } = member;
  const earlierKeys = room.displacements.filter((was) => was.member === id).map((was) => was.key);
  const left = withoutConsentOf(withoutMember(room, member), id);
  const shut = [key, ...earlierKeys].reduce(withoutWaysIn, left);
  const former = shut.former.map((one) =>
    one.key === key ? { ...one, regularSince: null, links: 0 } : one,
  );
  const invite: Entry[] = member.invite ? [{ kind: 'linkUsed', link: key }] : [];
  return change({ ...shut, former }, { kind: 'removed', key }, ...invite);
}

function expelWithInvites(room: Room, member: Member): Change {
  const invited = room.members.filter(({ invite }) => invite?.by === member.id);
  return invited.reduce(
    (done, one) => andThen(done, (next) => expel(next, one)),
    expel(room, member),
  );
}

export const remove: Handler<'remove'> = (room, { member, lock, clearChat }, by, { now }) => {
  const about = memberById(room, member) ?? by;
  const cleared = clearChat ? withMessagesDeleted(room, member) : change(room);
  const locked = lock ? withLock(cleared.room, true, by) : cleared.room;
  const gone = about === by ? change(afterLeaving(locked, by)) : expelWithInvites(locked, about);
  const told = withAnnouncement(gone.room, about === by ? 'leave' : 'remove', { by, about }, now);
  return change(told, ...cleared.entries, ...gone.entries);
};

// Becoming a member, and ceasing to be one.
import { distinctFace, LIMITS, type Parsed } from '@kings-corner/protocol';
import { itemAt } from '@kings-corner/rules';
import {
  type Caller,
  type Change,
  change,
  type Decision,
  type Entry,
  type Moment,
} from './decision.ts';
import { formerByKey } from './former.ts';
import { withoutRsvp } from './game-night.ts';
import { distinctName, memberByKey, seatById, withMember } from './members.ts';
import { isRegular, isRegularPresent, withHeir, withOwner } from './ranks.ts';
import { type Member, matchUnderWay, type Room } from './room.ts';
import { seatOrQueue, vacate } from './seats.ts';
import { withSharingEnded } from './sharing.ts';
import { freshTally, watchedToNow } from './told.ts';

export function withoutMember(room: Room, leaver: Member): Room {
  const { id, key } = leaver;
  const { prefers: _, ...kept } = leaver;
  const next = withoutRsvp(withSharingEnded(vacate(room, id), id), id);
  return withHeir({
    ...next,
    members: next.members.filter((member) => member.id !== id),
    former: [...next.former, { ...kept, askedAt: null, invite: null, sharesWith: [] }],
    claim: next.claim?.member === id ? null : next.claim,
    admitted: next.admitted.filter((visitor) => visitor.key !== key),
  });
}

/** Someone who asks for another member's face keeps their own, or is given one that is free. */
function faceFor({ members }: Room, member: Member, face: string | null): string | null {
  const worn = members.filter(({ id }) => id !== member.id).map((other) => other.face);
  return face && worn.includes(face) ? distinctFace(member.face ?? face, worn) : face;
}

/** Adds a new member, or brings back a former one. They are given no seat. */
export function withMemberAdded(room: Room, member: Member): Room {
  const [name, face] = [distinctName(room, member.name), faceFor(room, member, member.face)];
  return withHeir({
    ...room,
    members: [...room.members, { ...member, name, face }],
    former: room.former.filter(({ id }) => id !== member.id),
  });
}

/** A full list makes room by letting go of an absent guest who is in no game. */
export function withSpaceMade(room: Room, { attendance }: Moment): Room | null {
  if (room.members.length < LIMITS.members) return room;
  const passerBy = room.members.find(
    (member) =>
      !isRegular(member) &&
      !attendance.has(member.key) &&
      !(matchUnderWay(room) && seatById(room, member.id) !== null),
  );
  return passerBy ? withoutMember(room, passerBy) : null;
}

/** A guest, whose id is the room's next. */
export function newMember(room: Room, key: string, name: string): Member {
  return {
    id: `m${room.lastId + 1}`,
    name,
    face: null,
    key,
    regularSince: null,
    chatAfter: room.chatCount,
    invite: null,
    links: 0,
    sharesWith: [],
    played: 0,
    won: 0,
    timeOuts: 0,
    seatedAfter: 0,
    askedAt: null,
    unseen: [],
    ...freshTally(room.announcements),
    watched: watchedToNow(room),
  };
}

/** Has the store note, in the room's transaction, that the caller's device holds this member. */
export function arrivalOf(
  { key, holder }: Caller,
  { name, face }: Pick<Member, 'name' | 'face'>,
  how: 'join' | 'link',
): Entry[] {
  return holder ? [{ kind: 'arrival', key, name, face, holder, how }] : [];
}

/** A regular who left of their own accord is one again, as the newest. */
function returning(room: Room, former: Member): Member {
  const regularSince = isRegular(former) ? room.version : null;
  const tally = freshTally(room.announcements, former.timeOuts);
  return {
    ...former,
    ...tally,
    watched: watchedToNow(room),
    regularSince,
    chatAfter: room.chatCount,
  };
}

/** Null if the room has no space for another member. */
export function withNewcomer(
  room: Room,
  { name, face, watch }: Parsed<'join'>,
  key: string,
  moment: Moment,
): Room | null {
  const former = formerByKey(room, key);
  // With no regular to see it, a stranger could push out every guest.
  const mayMakeSpace = isRegularPresent(room, moment) || (former && isRegular(former));
  if (room.members.length >= LIMITS.members && !mayMakeSpace) return null;
  const roomy = withSpaceMade(room, moment);
  if (!roomy) return null;
  const base = former ? returning(roomy, former) : newMember(roomy, key, name);
  const lastId = roomy.lastId + (former ? 0 : 1);
  const joined = withMemberAdded({ ...roomy, lastId }, { ...base, name, face: face ?? base.face });
  return watch ? joined : seatOrQueue(joined, base.id, moment);
}

function restyled(room: Room, member: Member, name: string, wanted = member.face): Room {
  const face = wanted === member.face ? wanted : faceFor(room, member, wanted);
  const distinct = distinctName(room, name, member.id);
  const isSame = member.name === distinct && member.face === face;
  return isSame ? room : withMember(room, member.id, { name: distinct, face });
}

/** Joining again changes only the name and the face. */
export function join(room: Room, intent: Parsed<'join'>, caller: Caller, moment: Moment): Decision {
  const { name, face } = intent;
  const known = memberByKey(room, caller.key);
  const next = known
    ? restyled(room, known, name, face)
    : withNewcomer(room, intent, caller.key, moment);
  if (!next) return 'too-many-people';
  if (next === room) return 'repeat';
  const arrival = arrivalOf(caller, { name, face: face ?? known?.face ?? null }, 'join');
  return change(next, ...arrival);
}

/** Seats someone in a room that is being made. The first owns it. */
export function withFounder(
  room: Room,
  { name, face }: Pick<Parsed<'join'>, 'name' | 'face'>,
  caller: Caller,
  moment: Moment,
): Change {
  const seated = join(room, { name, face, watch: false }, caller, moment);
  if (typeof seated === 'string') throw new Error(`A new room refused a player: ${seated}`);
  return { ...seated, room: withOwner(seated.room, itemAt(seated.room.members, 0).id) };
}

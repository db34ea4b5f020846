// Nobody can tell a friend's new phone from a cheat's second window. So a claim is made in
// everyone's sight, and whoever it displaces can take the member back.
import { MINUTE_MS, WEEK_MS } from '@kings-corner/protocol';
import { itemAt } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { believed, type Context, change, type Moment, type VisitorHandler } from './decision.ts';
import {
  CLAIM_MEMORY_MS,
  displacementOf,
  freshSign,
  isOwnerToBe,
  isStillAsking,
  rememberedDisplacements,
} from './lock.ts';
import {
  distinctName,
  hereSince,
  isPresent,
  memberById,
  memberByKey,
  seatById,
  withMember,
} from './members.ts';
import { withMemberAdded, withoutMember } from './membership.ts';
import { withNotices } from './notices.ts';
import { type Claim, type Displacement, type Member, matchUnderWay, type Room } from './room.ts';
import { afterTakeOver, knowsAnotherHand, rememberHand, seatOrQueue, takeSeat } from './seats.ts';

const COUNTDOWN_MS = 15_000;
/** A claim needs no consent once the member, and all who could give it, have been gone this long. */
const GONE_MS = { member: 10 * MINUTE_MS, others: WEEK_MS };
/** For one member. The earliest are kept, so that more claims cannot push the true one out. */
const DISPLACEMENTS_KEPT = 5;

export function openClaim(room: Room, moment: Moment): Claim | null {
  return room.claim && isStillAsking(room, room.claim, moment) ? room.claim : null;
}

/** When an agreed claim goes through. In a live room it counts down only while a member can see it. */
export function countdownEndsAt(room: Room, moment: Moment): number | null {
  const claim = openClaim(room, moment);
  if (!claim?.agreed) return null;
  const from = believed(claim.agreed.at, moment);
  if (room.settings.slow) return from + COUNTDOWN_MS;
  const watchedSince = hereSince(room.members, moment);
  if (watchedSince === null) return null;
  return Math.max(from, watchedSince, hereSince([claim], moment) ?? 0) + COUNTDOWN_MS;
}

/** When a claim goes through by itself, so that an unfinished game is not stuck for good. */
export function automaticAt(room: Room, moment: Moment): number | null {
  const { attendance, lastSeen } = moment;
  const claim = openClaim(room, moment);
  const match = matchUnderWay(room);
  if (!claim || !attendance.has(claim.key) || !match || room.settings.locked) return null;
  const concerned = room.members.filter(
    ({ id, key }) =>
      key !== claim.key &&
      (id === claim.member || id === room.owner || seatById(room, id) !== null),
  );
  if (concerned.some(({ key }) => attendance.has(key))) return null;
  const goneLongEnoughAt = ({ id, key }: Member): number =>
    id === claim.member
      ? Math.max(lastSeen.get(key) ?? 0, match.lastAt) + GONE_MS.member
      : (lastSeen.get(key) ?? match.lastAt) + GONE_MS.others;
  return Math.max(...concerned.map(goneLongEnoughAt));
}

/** Whether the room may be its owner's only by a recent claim. */
export function isOwnerNew({ displacements, owner }: Room, now: number): boolean {
  return displacements.some(
    (was) => now - was.at < CLAIM_MEMORY_MS && (was.member === owner || was.member === was.owner),
  );
}

export const claim: VisitorHandler<'claim'> = (room, { member }, key, context) => {
  const open = openClaim(room, context);
  if (open?.key === key && open.member === member) return 'repeat';
  if (knowsAnotherHand(room, key, seatById(room, member))) return 'held-a-hand';
  const id = room.lastId + 1;
  const made = {
    id,
    member,
    key,
    sign: freshSign(room, context.random),
    at: context.now,
    agreed: null,
  };
  // The operator has vouched for them, and there may be nobody left to ask.
  if (isOwnerToBe(room, key, context.now)) return change(settleClaim(room, made, context));
  if (open) return 'claim-pending';
  const asked = { ...room, lastId: id, claim: made };
  const concerned = room.members.filter(
    (one) => one.id === member || seatById(room, one.id) !== null,
  );
  const from = memberById(room, member)?.name ?? null;
  return change(withNotices(asked, concerned, { kind: 'claim', from }, context));
};

export const answerClaim: VisitorHandler<'answerClaim'> = (room, { agree }, key, { now }) => {
  if (!agree || !room.claim) return change({ ...room, claim: null });
  if (room.claim.agreed) return 'repeat';
  const agreed = { at: now, by: memberByKey(room, key)?.id ?? null };
  return change({ ...room, claim: { ...room.claim, agreed } });
};

/** Gives a member to a key. If the key had joined afresh meanwhile, that double gives way. */
function withNewKey(room: Room, id: string, key: string, now: number): Room {
  const double = memberByKey(room, key);
  const owner = double && room.owner === double.id ? id : room.owner;
  const single = double ? withoutMember({ ...room, owner }, double) : room;
  const rekeyed = withMember(rememberHand(single, id), id, { key, askedAt: null });
  return afterTakeOver(rekeyed, seatById(rekeyed, id), now);
}

function withDisplacement(room: Room, added: Displacement): Room {
  const known = rememberedDisplacements(room, added.at);
  const crowdedOut = known.filter(({ member }) => member === added.member)[DISPLACEMENTS_KEPT - 1];
  return { ...room, displacements: [...known.filter((was) => was !== crowdedOut), added] };
}

/** Ends the wait. The old secret stops working, unless its holder has come back. */
export function settleClaim(
  room: Room,
  { member: id, key, agreed }: Claim,
  context: Context,
): Room {
  const { now } = context;
  const closed = { ...room, claim: null };
  const member = memberById(room, id);
  if (!member || isPresent(room, id, context) || knowsAnotherHand(room, key, seatById(room, id))) {
    return closed;
  }
  const by = memberById(room, agreed?.by);
  const { name, face } = member;
  const remembered = withDisplacement(closed, {
    key: member.key,
    member: id,
    name,
    face,
    owner: room.owner,
    double: memberByKey(room, key)?.id ?? null,
    at: now,
    agreedBy: by?.name ?? null,
    toldAt: null,
  });
  // A key that has its member again has nothing left to take back.
  const displacements = remembered.displacements.filter(
    (was) => was.key !== key || was.member !== id,
  );
  const handedOver = withNewKey({ ...remembered, displacements }, id, key, now);
  return withAnnouncement(handedOver, 'claim', { by, about: name }, now);
}

export function withDisplacedTold(room: Room, key: string, now: number): Room {
  const displacements = room.displacements.map((was) =>
    was.key === key && was.toldAt === null ? { ...was, toldAt: now } : was,
  );
  return { ...room, displacements };
}

function withFormerBack(room: Room, id: string | null): Room {
  const member = room.former.find((one) => one.id === id);
  return member && !memberByKey(room, member.key) ? withMemberAdded(room, member) : room;
}

/** The claimant may have given the member's seat up to the computer. */
function withSeatBack(room: Room, member: Member, now: number): Room {
  if (seatById(room, member.id) !== null) return room;
  const seat = matchUnderWay(room)?.madeFor.indexOf(member.id) ?? -1;
  const isFree = seat !== -1 && itemAt(room.seats, seat).kind !== 'member';
  return isFree && !knowsAnotherHand(room, member.key, seat)
    ? takeSeat(room, seat, member.id, now)
    : seatOrQueue(room, member.id);
}

/** Undoes a claim and all later ones on that member, with whatever they made of its name and rank. */
export const reclaim: VisitorHandler<'reclaim'> = (room, _intent, key, { now }) => {
  const taken = displacementOf(room, key, now);
  const was = [...room.members, ...room.former].find(({ id }) => id === taken?.member);
  if (!taken || !was) return 'not-displaced';
  const { id } = was;
  const present = memberById(room, id) ? room : withMemberAdded(room, was);
  const rekeyed = withFormerBack(withNewKey(present, id, key, now), taken.double);
  const member = { ...was, key, name: distinctName(rekeyed, taken.name, id), face: taken.face };
  const movedOwner = taken.owner === id || (rekeyed.owner === id && taken.owner === taken.double);
  const from = room.displacements.indexOf(taken);
  const restored = {
    ...withMember(rekeyed, id, { name: member.name, face: member.face }),
    owner: movedOwner && memberById(rekeyed, taken.owner) ? taken.owner : rekeyed.owner,
    claim: rekeyed.claim?.member === id ? null : rekeyed.claim,
    displacements: room.displacements.filter((one, index) => one.member !== id || index < from),
    admitted: rekeyed.admitted.filter((other) => other !== was.key),
  };
  const seated = withSeatBack(restored, member, now);
  return change(withAnnouncement(seated, 'reclaim', { by: member, about: member.name }, now));
};

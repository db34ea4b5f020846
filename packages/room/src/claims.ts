import { type Context, change, type VisitorHandler } from './decision.ts';
import { withoutMember } from './membership.ts';
import { isPresent, memberByKey, openClaim, seatById, withMember } from './people.ts';
import type { Claim, Room } from './room.ts';
import { afterTakeOver, knowsAnotherHand, rememberHand } from './seats.ts';

export const claim: VisitorHandler<'claim'> = (room, { member }, key, { attendance }) => {
  if (room.claim?.key === key && room.claim.member === member) return 'repeat';
  if (knowsAnotherHand(room, key, seatById(room, member))) return 'held-a-hand';
  if (openClaim(room, attendance)) return 'claim-pending';
  const id = room.lastId + 1;
  return change({ ...room, lastId: id, claim: { id, member, key, agreedAt: null } });
};

export const answerClaim: VisitorHandler<'answerClaim'> = (room, { agree }, _key, { now }) => {
  if (!agree || !room.claim) return change({ ...room, claim: null });
  if (room.claim.agreedAt !== null) return 'repeat';
  return change({ ...room, claim: { ...room.claim, agreedAt: now } });
};

/** Someone who joined afresh before asking for their old place is one person, not two. */
function withoutDouble(room: Room, { member, key }: Claim): Room {
  const double = memberByKey(room, key);
  if (!double) return room;
  const owner = room.owner === double.id ? member : room.owner;
  return withoutMember({ ...room, owner }, double.id);
}

/** Ends the countdown. The old secret stops working, unless its owner has come back. */
export function settleClaim(room: Room, settled: Claim, { attendance, now }: Context): Room {
  const { member, key } = settled;
  const closed = { ...room, claim: null };
  const seat = seatById(room, member);
  if (isPresent(room, member, attendance) || knowsAnotherHand(room, key, seat)) return closed;
  const single = withoutDouble(closed, settled);
  return afterTakeOver(withMember(rememberHand(single, member), member, { key }), seat, now);
}

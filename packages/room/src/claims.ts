// Nobody can tell a friend's new phone from a cheat's second window. So a claim needs a regular's
// consent, is made in everyone's sight, and can be undone: see `displacements.ts`.
import { withAnnouncement } from './announcements.ts';
import { change, type Moment, trustedTime, type VisitorHandler } from './decision.ts';
import { displacementOf, takeBack, withDisplacement, withNewKey } from './displacements.ts';
import { freshSign, isOwnerToBe, isStillAsking } from './lock.ts';
import { hereSince, isAttentive, isPresent, memberById, memberByKey, seatById } from './members.ts';
import { arrivalOf } from './membership.ts';
import { withKnockNotices } from './notices.ts';
import { hostOf, regularsOf } from './ranks.ts';
import type { Claim, Member, Room } from './room.ts';
import { knowsAnotherHand } from './seats.ts';
import { withSharingTold } from './sharing.ts';

const COUNTDOWN_MS = 15_000;

export function openClaim(room: Room, moment: Moment): Claim | null {
  return room.claim && isStillAsking(room, room.claim, moment) ? room.claim : null;
}

/**
 * Whose consent counts: the host's, or if that would be the claimant's own, any other regular's who
 * is here. In a slow room the host may not look in for days, so any other regular's does.
 */
export function judgesOf(room: Room, claim: Claim, moment: Moment): Member[] {
  const others = regularsOf(room).filter(
    ({ id, key }) => id !== claim.member && key !== claim.key && !claim.kin.includes(key),
  );
  if (room.settings.slow) return others;
  const host = hostOf(room, moment);
  const here = others.filter((member) => isAttentive(member, moment));
  return here.some(({ id }) => id === host) ? here.filter(({ id }) => id === host) : here;
}

/** When an agreed claim goes through. In a live room it counts down only while a member can see it. */
export function countdownEndsAt(room: Room, moment: Moment): number | null {
  const claim = openClaim(room, moment);
  if (!claim?.agreed) return null;
  const from = trustedTime(claim.agreed.at, moment);
  if (room.settings.slow) return from + COUNTDOWN_MS;
  const watchedSince = hereSince(room.members, moment);
  if (watchedSince === null) return null;
  return Math.max(from, watchedSince, hereSince([claim], moment) ?? 0) + COUNTDOWN_MS;
}

export const claim: VisitorHandler<'claim'> = (room, intent, caller, context) => {
  const { key, kin } = caller;
  const member = memberById(room, intent.member);
  const open = openClaim(room, context);
  if (!member) return 'no-such-player';
  if (open?.key === key && open.member === member.id) return 'repeat';
  // Or the claimant who displaced them could undo this claim.
  const own = displacementOf(room, key, context.now, member.id);
  if (own) return takeBack(room, own, context);
  if (knowsAnotherHand(room, caller, seatById(room, member.id))) return 'held-a-hand';
  const id = room.lastId + 1;
  const sign = freshSign(room, context.random);
  const made = { id, member: member.id, key, kin, sign, at: context.now, agreed: null };
  const arrival = arrivalOf(caller, member, 'join');
  // The operator has vouched for them, and there may be nobody left to ask.
  if (isOwnerToBe(room, key, context.now))
    return change(settleClaim(room, made, context), ...arrival);
  if (open) return 'claim-pending';
  const asked = { ...room, lastId: id, claim: made };
  return change(withKnockNotices(asked, { kind: 'claim', from: member.name }, context), ...arrival);
};

export const answerClaim: VisitorHandler<'answerClaim'> = (room, { agree }, caller, { now }) => {
  if (!agree || !room.claim) return change({ ...room, claim: null });
  if (caller.kin.includes(room.claim.key)) return 'not-host';
  if (room.claim.agreed) return 'repeat';
  const agreed = { at: now, by: memberByKey(room, caller.key)?.id ?? null };
  return change({ ...room, claim: { ...room.claim, agreed } });
};

/** Gives the member to the claimant, unless the member has come back. */
export function settleClaim(room: Room, made: Claim, moment: Moment): Room {
  const { now } = moment;
  const closed = { ...room, claim: null };
  const member = memberById(room, made.member);
  if (!member || isPresent(room, member.id, moment)) return closed;
  if (knowsAnotherHand(room, made, seatById(room, member.id))) return closed;
  const by = memberById(room, made.agreed?.by);
  const remembered = withDisplacement(closed, member, { claimant: made.key, by }, now);
  const ownerUnconfirmed = room.ownerUnconfirmed || room.owner === member.id;
  const handedOver = withNewKey({ ...remembered, ownerUnconfirmed }, member.id, made.key, now);
  const told = withAnnouncement(handedOver, 'claim', { by, about: member }, now);
  return withSharingTold(told, made, now);
}

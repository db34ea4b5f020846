// What opening a room changes in it. Nearly always that is nothing.

import { withAnnouncement } from './announcements.ts';
import { andThen, type Change, type Context, change, type Ticket } from './decision.ts';
import { confirm, displacementOf } from './displacements.ts';
import { resetIfNewEvening } from './flow.ts';
import { withReturnNoted } from './line-up.ts';
import { memberById, memberByKey, seatById, withMember } from './members.ts';
import { arrivalOf } from './membership.ts';
import { showOwnerLink } from './operator.ts';
import { withHeir } from './ranks.ts';
import type { Room } from './room.ts';
import { withSharingTold } from './sharing.ts';
import { watchedToNow } from './told.ts';

type Step = (room: Room, ticket: Ticket, context: Context) => Change | null;

/** Someone who holds both the displaced key and the claimant's made the claim themselves. */
const confirmOwnClaim: Step = (room, { key, kin }, context) => {
  const taken = displacementOf(room, key, context.now);
  const claimant = memberById(room, taken?.member);
  if (!taken || !claimant || !kin.includes(claimant.key)) return null;
  const confirmed = confirm(room, taken, context.now);
  return typeof confirmed === 'string' ? null : confirmed;
};

/** A seat link's first use is expected. Each new device after that is announced. */
const useLink: Step = (room, ticket, { now }) => {
  const member = memberByKey(room, ticket.key);
  const held = member ?? displacementOf(room, ticket.key, now);
  const arrival = held && ticket.isNewDevice ? arrivalOf(ticket, held, 'link') : [];
  if (member?.invite) {
    // Someone who was dealt in before they came is still shown their own round.
    const watched = seatById(room, member.id) === null ? watchedToNow(room) : member.watched;
    const used = withHeir(withMember(room, member.id, { invite: null, watched }));
    const invited = { easy: member.prefers?.easy ?? false };
    return { ...change(used, ...arrival), extras: { invited } };
  }
  if (arrival.length === 0) return null;
  const told = member ? withAnnouncement(room, 'newDevice', { by: member }, now) : room;
  return change(told, ...arrival);
};

const tellSharing: Step = (room, ticket, { now }) => {
  const told = withSharingTold(room, ticket, now);
  return told === room ? null : change(told);
};

const rejoinLine: Step = (room, { key }) => {
  const noted = withReturnNoted(room, memberByKey(room, key)?.id);
  return noted === room ? null : change(noted);
};

const STEPS = [confirmOwnClaim, useLink, showOwnerLink, tellSharing, rejoinLine];

export function arrive(room: Room, ticket: Ticket, context: Context): Change | 'repeat' {
  const before = change(resetIfNewEvening(room, context));
  const after = STEPS.reduce(
    (done, step) => andThen(done, (next) => step(next, ticket, context)),
    before,
  );
  return after === before ? 'repeat' : after;
}

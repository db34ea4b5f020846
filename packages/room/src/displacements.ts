// Whoever a claim displaced may undo it, or confirm that the claimant is themselves.
import { DAY_MS, LIMITS } from '@kings-corner/protocol';
import { itemAt } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { type Change, change, type Entry, type Moment, type VisitorHandler } from './decision.ts';
import { withClaimantsApart, withHolders, withTurnsCounted } from './holders.ts';
import { distinctName, memberById, memberByKey, seatById, withMember } from './members.ts';
import { withMemberAdded, withoutMember } from './membership.ts';
import { regularsOf, withHeir, withRegulars } from './ranks.ts';
import { type Displacement, type Member, matchUnderWay, type Room } from './room.ts';
import { afterTakeOver, knowsAnotherHand, rememberHand, seatOrQueue, takeSeat } from './seats.ts';
import { withSharingEnded } from './sharing.ts';

/** How long a displaced key is remembered once it has been told. */
const MEMORY_MS = 30 * DAY_MS;
/** For one member. The earliest are kept, so that more claims cannot push the true one out. */
const KEPT = 5;

export function isOfOwner({ member, owner }: Displacement): boolean {
  return member === owner;
}

/** A claim on the owner never lapses, since it waits to be confirmed. */
function remembered({ displacements }: Room, now: number): Displacement[] {
  return displacements.filter(
    (was) => isOfOwner(was) || was.toldAt === null || now - was.toldAt < MEMORY_MS,
  );
}

export function displacementOf(
  room: Room,
  key: string,
  now: number,
  member?: string,
): Displacement | undefined {
  return remembered(room, now).find((was) => was.key === key && (!member || was.member === member));
}

/** Whether the member is still with the very claimant who displaced this key. */
export function isConfirmable(room: Room, taken: Displacement): boolean {
  const latest = room.displacements.findLast(({ member }) => member === taken.member);
  return latest === taken && memberById(room, taken.member) !== undefined;
}

export function withDisplacement(
  room: Room,
  { id, key, name, face, played, won }: Member,
  { claimant, by }: { claimant: string; by: Member | undefined },
  now: number,
): Room {
  const { owner, ownerUnconfirmed, chatCount } = room;
  const added = {
    key,
    member: id,
    name,
    face,
    played,
    won,
    chatCount,
    owner,
    ownerUnconfirmed,
    double: memberByKey(room, claimant)?.id ?? null,
    at: now,
    agreedBy: by ? { id: by.id, name: by.name } : null,
    toldAt: null,
  };
  const known = remembered(room, now);
  const oldest = known.length >= LIMITS.members && known.find((was) => !isOfOwner(was));
  const crowdedOut = known.filter(({ member }) => member === id)[KEPT - 1] ?? oldest;
  return { ...room, displacements: [...known.filter((was) => was !== crowdedOut), added] };
}

export function withDisplacedTold(room: Room, key: string, now: number): Room {
  const displacements = room.displacements.map((was) =>
    was.key === key && was.toldAt === null ? { ...was, toldAt: now } : was,
  );
  return { ...room, displacements };
}

/** Gives a member to a key. If the key had joined afresh meanwhile, that double gives way. */
export function withNewKey(before: Room, id: string, key: string, now: number): Room {
  const room = withTurnsCounted(before);
  const double = memberByKey(room, key);
  const owned = double?.id === room.owner ? { ...withRegulars(room, [id]), owner: id } : room;
  const single = double ? withoutMember(owned, double) : room;
  const parted = withSharingEnded(rememberHand(single, id), id);
  const rekeyed = withMember(parted, id, { key, askedAt: null, invite: null });
  return afterTakeOver(withHeir(rekeyed), seatById(rekeyed, id), now);
}

/** Gives the displaced key its member and its powers again, and drops that claim and all later ones. */
function withKeyBack(room: Room, taken: Displacement, now: number): Room {
  const { member: id } = taken;
  const from = room.displacements.indexOf(taken);
  const rekeyed = withNewKey(room, id, taken.key, now);
  return {
    ...rekeyed,
    ...(isOfOwner(taken) && { owner: id, ownerUnconfirmed: taken.ownerUnconfirmed }),
    claim: rekeyed.claim?.member === id ? null : rekeyed.claim,
    displacements: room.displacements.filter((was, index) => was.member !== id || index < from),
  };
}

/** The claimant gets back the member that they gave up, with the room if it was theirs. */
function withDoubleBack(room: Room, { double, owner, member }: Displacement): Room {
  const former = room.former.find(({ id }) => id === double);
  if (!former || memberByKey(room, former.key)) return room;
  const added = withMemberAdded(room, former);
  return owner === double && room.owner === member ? { ...added, owner } : added;
}

/** The claimant may have given the member's seat up to the computer. */
function withSeatBack(room: Room, { member: id, key }: Displacement, moment: Moment): Room {
  if (seatById(room, id) !== null) return room;
  const holders = matchUnderWay(room)?.holders ?? [];
  const seat = holders.findLastIndex((held) => held.some((one) => one.id === id));
  const isFree = seat !== -1 && itemAt(room.seats, seat).kind !== 'member';
  return isFree && !knowsAnotherHand(room, { key, kin: [] }, seat)
    ? takeSeat(room, seat, id, moment.now)
    : seatOrQueue(room, id, moment);
}

/** A room that was handed to the claimant was never the displaced key's, so it passes on. */
function withHandOverUndone(room: Room, { member, owner }: Displacement): Room {
  if (room.owner !== member || owner !== null) return room;
  const heir = regularsOf(room).find(({ id }) => id !== member);
  return heir ? { ...room, owner: heir.id } : { ...room, ownerUnconfirmed: true };
}

/** Undoes a claim, with all that claimants made of the member's name and standings. */
export function undoClaim(room: Room, taken: Displacement, moment: Moment): Change {
  const { member: id, name, face, played, won } = taken;
  const former = room.former.find((one) => one.id === id);
  const later = room.displacements.slice(room.displacements.indexOf(taken) + 1);
  const claimants = [...later.filter(({ member }) => member === id), former ?? memberById(room, id)]
    .flatMap((one) => one?.key ?? [])
    .filter((key) => key !== taken.key);
  // It returns with no key, since the claimant's may be another member's by now.
  const present = former ? withMemberAdded(room, { ...former, key: '' }) : room;
  const unowned = withHandOverUndone(present, taken);
  const rekeyed = withDoubleBack(withKeyBack(unowned, taken, moment.now), taken);
  const restored = withMember(rekeyed, id, {
    name: distinctName(rekeyed, name, id),
    face,
    played,
    won,
  });
  const admitted = restored.admitted.filter(({ key }) => !claimants.includes(key));
  const apart = withClaimantsApart({ ...restored, admitted }, id, claimants);
  const entry: Entry = { kind: 'claimUndone', member: id, keys: claimants, since: taken.at };
  return change(withSeatBack(apart, taken, moment), entry);
}

function wouldSeeTwoHands(room: Room, { key, member }: Displacement): boolean {
  const seat = seatById(room, member);
  return seat !== null && knowsAnotherHand(room, { key, kin: [] }, seat);
}

export function takeBack(room: Room, taken: Displacement, moment: Moment): Change | 'held-a-hand' {
  if (wouldSeeTwoHands(room, taken)) return 'held-a-hand';
  const { room: undone, entries } = undoClaim(room, taken, moment);
  const by = memberById(undone, taken.member);
  return change(withAnnouncement(undone, 'reclaim', { by, about: by }, moment.now), ...entries);
}

export const reclaim: VisitorHandler<'reclaim'> = (room, _intent, { key }, moment) => {
  const taken = displacementOf(room, key, moment.now);
  return taken ? takeBack(room, taken, moment) : 'not-displaced';
};

/** The member gets its first key back, and the store leads the claimant's devices to that. */
export function confirm(room: Room, taken: Displacement, now: number): Change | 'held-a-hand' {
  const { member: id, key } = taken;
  const claimant = memberById(room, id);
  if (!claimant) throw new Error('Only a claim that still holds can be confirmed');
  if (wouldSeeTwoHands(room, taken)) return 'held-a-hand';
  const merged = withHolders(
    { ...withKeyBack(room, taken, now), retiredKey: claimant.key },
    (holder) => (holder.key === claimant.key ? { ...holder, key } : holder),
  );
  const told = withAnnouncement(merged, 'confirmClaim', { by: claimant }, now);
  return change(told, { kind: 'confirmed', from: claimant.key, to: key });
}

export const confirmClaim: VisitorHandler<'confirmClaim'> = (room, _intent, { key }, { now }) => {
  const taken = displacementOf(room, key, now);
  return taken ? confirm(room, taken, now) : 'not-displaced';
};

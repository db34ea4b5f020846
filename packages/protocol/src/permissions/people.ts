// Who may get in, be put out, or change the table's owner.
import { memberWith } from '../roles.ts';
import type { RoomPart } from '../snapshots.ts';
import {
  aMember,
  asHost,
  asMember,
  asOwner,
  asRegular,
  away,
  type Permissions,
  unless,
  type Verdict,
} from './checks.ts';

function isOwnInvite(room: RoomPart, member: string | undefined): boolean {
  return room.you !== null && memberWith(room, member)?.invitedBy === room.you;
}

function whyNotRemove(room: RoomPart, member: string | undefined): Verdict {
  // An owner who leaves hands the table on, which an unconfirmed one may not.
  if (member === room.you) return member === room.owner ? asOwner(room) : null;
  if (isOwnInvite(room, member)) return null;
  return (
    asHost(room) ??
    aMember(room, member) ??
    (memberWith(room, member)?.rank === 'guest' ? null : asOwner(room))
  );
}

export const PEOPLE = {
  // Whoever sees a locked room was let in, or was displaced and may only take their member back.
  join: (room) =>
    unless(room.you || room.ownerToBe || !room.settings.locked || !room.displaced, 'locked'),
  claim(room, { member }) {
    const isAskedAlready = room.claim?.yours && room.claim.member === member;
    return isAskedAlready ? null : (aMember(room, member) ?? away(room, member));
  },
  /** The member and the one who asked may also say no. */
  answerClaim(room, { claim: id, agree }) {
    const { claim } = room;
    if (!claim || claim.id !== id) return 'no-such-claim';
    if (agree) return unless(claim.mayAnswer, 'not-host') ?? away(room, claim.member);
    return unless(claim.mayAnswer || claim.yours || claim.member === room.you, 'not-host');
  },
  reclaim: (room) => unless(room.displaced, 'not-displaced'),
  confirmClaim: ({ displaced }) =>
    unless(displaced, 'not-displaced') ?? unless(displaced?.confirmable, 'no-such-claim'),
  askChat: () => null,
  answerKnock: (room, { knock }) =>
    asRegular(room) ??
    unless(
      room.knocks.some(({ id }) => id === knock),
      'no-such-knock',
    ),
  invite: asHost,
  vouch: (room, { member }) => asRegular(room) ?? aMember(room, member),
  seatLink: (room, { member }) =>
    asMember(room) ??
    unless(
      member === undefined || member === room.you || isOwnInvite(room, member),
      'no-such-player',
    ),
  endLinks: (room, { member }) =>
    (member === room.you ? null : asOwner(room)) ?? aMember(room, member),
  newSeason: asOwner,
  remove: (room, { member, lock, clearChat }) =>
    whyNotRemove(room, member) ??
    (lock ? asHost(room) : null) ??
    (clearChat ? asOwner(room) : null),
  /** Whoever made an unused invite has its link, and would own the table. */
  handOver: (room, { member }) =>
    asOwner(room) ?? unless(memberWith(room, member)?.invitedBy === null, 'no-such-player'),
  delete: asOwner,
} satisfies Partial<Permissions>;

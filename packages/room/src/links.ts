// Invites and seat links. The room makes each secret, hands it out once, and stores only its hash.
import { LIMITS } from '@kings-corner/protocol';
import { pick, type Random, range } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import {
  type Caller,
  type Context,
  change,
  type Decision,
  type VisitorHandler,
} from './decision.ts';
import { memberById, memberByKey, withMember } from './members.ts';
import { newMember, withMemberAdded, withSpaceMade } from './membership.ts';
import type { Member, Room } from './room.ts';
import { seatOrQueue } from './seats.ts';
import { withSharingEnded } from './sharing.ts';

/** No `-` or `_`, which chat apps drop from the end of a link or read as markup. */
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'];
const SECRET_LENGTH = 24;

function newSecret(random: Random): string {
  return range(SECRET_LENGTH)
    .map(() => pick(ALPHABET, random))
    .join('');
}

function anotherLink(room: Room, member: Member, caller: Caller, context: Context): Decision {
  const { id, key, links } = member;
  if (links >= LIMITS.seatLinks) return 'too-many-links';
  const secret = newSecret(context.random);
  const link = context.keyFor(room.code, secret);
  const counted = withMember(room, id, { links: links + 1 });
  const { holder } = caller;
  const isInvite = key !== caller.key;
  return {
    ...change(counted, { kind: 'link', key, link, holder, isInvite }),
    extras: { secret, member: id },
  };
}

export const invite: VisitorHandler<'invite'> = (room, intent, caller, context) => {
  const { name, face, easy = false, language = null } = intent;
  const by = memberByKey(room, caller.key);
  if (!by) return 'not-a-member';
  // Two grandmothers may share a name, so only the id shows that this was sent before.
  const made = room.members.find(
    ({ invite }) => intent.id && invite?.by === by.id && invite.intent === intent.id,
  );
  if (made) return anotherLink(room, made, caller, context);
  const roomy = withSpaceMade(room, context);
  if (!roomy) return 'too-many-people';
  const secret = newSecret(context.random);
  const key = context.keyFor(room.code, secret);
  const member = {
    ...newMember(roomy, key, name),
    face: face ?? null,
    regularSince: room.version,
    invite: { by: by.id, intent: intent.id },
    prefers: { easy, language },
    links: 1,
  };
  const { id } = member;
  const added = withMemberAdded({ ...roomy, lastId: roomy.lastId + 1 }, member);
  const about = memberById(added, id);
  const told = withAnnouncement(
    seatOrQueue(added, id, context),
    'invite',
    { by, about },
    context.now,
  );
  return {
    ...change(told, { kind: 'link', key, link: key, holder: caller.holder, isInvite: true }),
    extras: { secret, member: id },
  };
};

export const seatLink: VisitorHandler<'seatLink'> = (room, intent, caller, context) => {
  const member = memberById(room, intent.member) ?? memberByKey(room, caller.key);
  return member ? anotherLink(room, member, caller, context) : 'not-a-member';
};

/** Members who end their own links keep the seat on the device that they do it from. */
export const endLinks: VisitorHandler<'endLinks'> = (room, { member }, caller, { now }) => {
  const [by, about] = [memberByKey(room, caller.key), memberById(room, member)];
  if (!by || !about) return 'no-such-player';
  const keeper = by === about ? { holder: caller.holder, link: caller.link } : null;
  // A device that still holds two seats is announced again.
  const ended = withSharingEnded(withMember(room, member, { links: 0 }), member);
  const told = withAnnouncement(ended, 'endLinks', { by, about }, now);
  return change(told, { kind: 'linksEnded', key: about.key, by: keeper });
};

// Who may see a locked room, and how someone outside asks to be let in.

import { SIGNS, type Sign, WEEK_MS } from '@kings-corner/protocol';
import type { Membership } from '@kings-corner/protocol/person';
import { pick, type Random } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { type Context, change, type Decision, type Handler, type Moment } from './decision.ts';
import { displacementOf } from './displacements.ts';
import { formerByKey } from './former.ts';
import { memberByKey } from './members.ts';
import { withKnockNotices } from './notices.ts';
import { hasOwnersPowers } from './ranks.ts';
import type { Member, Room } from './room.ts';

type Knock = Room['knocks'][number];

const MOST_KNOCKS = 5;
const MOST_ADMITTED = 20;

/** The member that a key has or may take back, or that it had, if the room's cache still holds that. */
export function membershipOf(room: Room, key: string, now: number): Membership | null {
  const member = memberByKey(room, key);
  if (member) return { member: member.id, name: member.name, standing: 'member' };
  const taken = displacementOf(room, key, now);
  if (taken) return { member: taken.member, name: taken.name, standing: 'displaced' };
  const former = formerByKey(room, key);
  return former ? { member: former.id, name: former.name, standing: 'former' } : null;
}

/** Whether the key has shown an owner link that still holds. */
export function isOwnerToBe({ ownerLink }: Room, key: string, now: number): boolean {
  return ownerLink !== null && now < ownerLink.until && ownerLink.openers.includes(key);
}

export function maySee(room: Room, key: string, now: number): boolean {
  if (!room.settings.locked || room.admitted.some((visitor) => visitor.key === key)) return true;
  if (memberByKey(room, key) || isOwnerToBe(room, key, now)) return true;
  return displacementOf(room, key, now) !== undefined;
}

/** A host may undo their own lock, and nobody but the owner the owner's. */
export function withLock(room: Room, locked: boolean, by?: Member): Room {
  const lockedBy = locked && by && !hasOwnersPowers(room, by) ? by.id : null;
  if (locked === room.settings.locked) return lockedBy ? room : { ...room, lockedBy };
  const admitted = locked ? [] : room.admitted;
  return { ...room, settings: { ...room.settings, locked }, lockedBy, knocks: [], admitted };
}

/** Unlike that of anyone else who is asking, or whose claim this one replaces. */
export function freshSign({ claim, knocks }: Room, random: Random): Sign {
  const unused = SIGNS.filter(
    (sign) => sign !== claim?.sign && !knocks.some((other) => other.sign === sign),
  );
  return pick(unused, random);
}

/** A claim or a knock counts while whoever made it is here, and in a slow room for a week. */
export function isStillAsking(
  room: Room,
  { key, at }: { key: string; at: number },
  moment: Moment,
): boolean {
  return moment.attendance.has(key) || (room.settings.slow && moment.now < at + WEEK_MS);
}

export function openKnocks(room: Room, moment: Moment): Knock[] {
  return room.knocks.filter((one) => isStillAsking(room, one, moment));
}

export function knock(room: Room, name: string | null, key: string, context: Context): Decision {
  const { now } = context;
  const earlier = room.knocks.find((other) => other.key === key && now < other.at + WEEK_MS);
  if (earlier?.name === name) return 'repeat';
  const others = openKnocks(room, context).filter((other) => other.key !== key);
  if (others.length >= MOST_KNOCKS) return 'too-many-people';
  const id = room.lastId + 1;
  const sign = freshSign(room, context.random);
  const knocked = { ...room, lastId: id, knocks: [...others, { id, key, name, sign, at: now }] };
  // Or a stranger could make every phone buzz without end, by changing their name.
  if (earlier) return change(knocked);
  return change(withKnockNotices(knocked, { kind: 'knock', from: name }, context));
}

export const answerKnock: Handler<'answerKnock'> = (room, { knock: id, agree }, by, { now }) => {
  const visitor = room.knocks.find((one) => one.id === id);
  const answered = { ...room, knocks: room.knocks.filter((one) => one !== visitor) };
  if (!agree || !visitor) return change(answered);
  const { key, name } = visitor;
  const added = { key, by: by.id, chatAfter: name === null ? room.chatCount : null };
  const admitted = [...room.admitted.filter((one) => one.key !== key), added].slice(-MOST_ADMITTED);
  const about = { id: key, name };
  return change(withAnnouncement({ ...answered, admitted }, 'letIn', { by, about }, now));
};

// Who may see a locked room, and how someone outside asks to be let in.
import { SIGNS, type Sign } from '@kings-corner/protocol';
import { pick, type Random } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { type Context, change, type Decision, type Handler, type Moment } from './decision.ts';
import { memberByKey } from './members.ts';
import type { Displacement, Room } from './room.ts';

const MOST_KNOCKS = 5;
const MOST_ADMITTED = 20;
/** How long a displaced key is remembered once it has been told, and a claim counts as recent. */
export const CLAIM_MEMORY_MS = 30 * 24 * 60 * 60 * 1000;

export function rememberedDisplacements(room: Room, now: number): readonly Displacement[] {
  return room.displacements.filter(
    ({ toldAt }) => toldAt === null || now - toldAt < CLAIM_MEMORY_MS,
  );
}

export function displacementOf(room: Room, key: string, now: number): Displacement | undefined {
  return rememberedDisplacements(room, now).find((displacement) => displacement.key === key);
}

/** The member that a key has, had, or may take back. */
export function standingOf(
  room: Room,
  key: string,
  now: number,
): { standing: 'member' | 'displaced' | 'former'; id: string; name: string } | null {
  const member = memberByKey(room, key);
  if (member) return { standing: 'member', id: member.id, name: member.name };
  const taken = displacementOf(room, key, now);
  if (taken) return { standing: 'displaced', id: taken.member, name: taken.name };
  const former = room.former.findLast((one) => one.key === key);
  return former ? { standing: 'former', id: former.id, name: former.name } : null;
}

export function maySee(room: Room, key: string, now: number): boolean {
  if (!room.settings.locked || room.admitted.includes(key)) return true;
  return memberByKey(room, key) !== undefined || displacementOf(room, key, now) !== undefined;
}

export function withLock(room: Room, locked: boolean): Room {
  if (locked === room.settings.locked) return room;
  return { ...room, settings: { ...room.settings, locked }, knocks: [], admitted: [] };
}

/** Unlike that of anyone else who is asking, or whose claim this one replaces. */
export function freshSign({ claim, knocks }: Room, random: Random): Sign {
  const unused = SIGNS.filter(
    (sign) => sign !== claim?.sign && !knocks.some((other) => other.sign === sign),
  );
  return pick(unused, random);
}

/** A knock counts only while whoever made it is waiting. */
export function openKnocks({ knocks }: Room, { attendance }: Moment): Room['knocks'] {
  return knocks.filter(({ key }) => attendance.has(key));
}

export function knock(room: Room, name: string | null, key: string, context: Context): Decision {
  if (room.knocks.some((other) => other.key === key && other.name === name)) return 'repeat';
  const others = openKnocks(room, context).filter((other) => other.key !== key);
  if (others.length >= MOST_KNOCKS) return 'too-many-people';
  const id = room.lastId + 1;
  const sign = freshSign(room, context.random);
  return change({ ...room, lastId: id, knocks: [...others, { id, key, name, sign }] });
}

export const answerKnock: Handler<'answerKnock'> = (room, { knock: id, agree }, by, { now }) => {
  const visitor = room.knocks.find((one) => one.id === id);
  const answered = { ...room, knocks: room.knocks.filter((one) => one !== visitor) };
  if (!agree || !visitor) return change(answered);
  const admitted = [...room.admitted, visitor.key].slice(-MOST_ADMITTED);
  const about = visitor.name;
  return change(withAnnouncement({ ...answered, admitted }, 'letIn', { by, about }, now));
};

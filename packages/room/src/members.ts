// Who is in a room, and who is here.
import { charactersOf, LIMITS, nameKey, type Participant } from '@kings-corner/protocol';
import { turnOf } from '@kings-corner/rules';
import { COMPUTERS } from './computers.ts';
import type { Moment } from './decision.ts';
import type { Member, Occupant, Room } from './room.ts';

/** How long someone has to answer "Still there?". */
const ANSWER_MS = 30_000;

export function memberByKey({ members }: Room, key: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function memberById({ members }: Room, id: string | null | undefined): Member | undefined {
  return members.find((member) => member.id === id);
}

export function seatById({ seats }: Room, id: string | undefined): number | null {
  const seat = seats.findIndex((occupant) => occupant.id === id);
  return seat === -1 ? null : seat;
}

/** For someone who is known to be seated. */
export function seatOf(room: Room, id: string): number {
  const seat = seatById(room, id);
  if (seat === null) throw new Error('That player has no seat');
  return seat;
}

export function seatedMembers(room: Room): Member[] {
  return room.members.filter(({ id }) => seatById(room, id) !== null);
}

export function participantIn(room: Room, occupant: Occupant): Participant {
  const { id } = occupant;
  if (occupant.kind === 'member') {
    const { name = '', face = null } = memberById(room, id) ?? {};
    return { id, name, face, bot: null };
  }
  return {
    id,
    name: occupant.name,
    face: (occupant.kind === 'bot' && COMPUTERS.get(occupant.name)) || null,
    bot: occupant.kind === 'bot' ? occupant.level : null,
  };
}

export function isPlayedByMember(seat: Occupant): boolean {
  return seat.kind === 'member' && !seat.standIn;
}

/** The member whose move the game is waiting for, unless it is a computer's. */
export function memberOnTurn(room: Room): Member | undefined {
  const turn = room.match && !room.paused ? turnOf(room.match.game) : null;
  const occupant = turn === null ? undefined : room.seats[turn];
  return occupant && isPlayedByMember(occupant) ? memberById(room, occupant.id) : undefined;
}

export function isPresent(room: Room, id: string, { attendance }: Moment): boolean {
  const member = memberById(room, id);
  return member !== undefined && attendance.has(member.key);
}

/** Whether a game can start with them. In a slow room it is normal to be away. */
export function isAvailable(room: Room, id: string, moment: Moment): boolean {
  return room.settings.slow ? memberById(room, id) !== undefined : isPresent(room, id, moment);
}

/** Since when one of these keys has been here, or null if none is. */
export function hereSince(
  holders: readonly { key: string }[],
  { attendance, steady }: Moment,
): number | null {
  let earliest: number | null = null;
  for (const { key } of holders) {
    const since = attendance.get(key);
    if (since !== undefined) earliest = Math.min(steady(since), earliest ?? Infinity);
  }
  return earliest;
}

/** When the time to answer "Still there?" runs out. Coming back after being gone is an answer. */
export function answerDueAt(member: Member, moment: Moment): number | null {
  if (member.askedAt === null) return null;
  const [since, askedAt] = [hereSince([member], moment), moment.steady(member.askedAt)];
  return since !== null && since <= askedAt && askedAt <= moment.now + ANSWER_MS
    ? askedAt + ANSWER_MS
    : null;
}

/** Whether they are connected, and yet gave no answer. */
export function isIdle(member: Member, moment: Moment): boolean {
  const dueAt = answerDueAt(member, moment);
  return dueAt !== null && dueAt <= moment.now;
}

export function isAttentive(member: Member, moment: Moment): boolean {
  return moment.attendance.has(member.key) && !isIdle(member, moment);
}

/** The keys whose coming and going the whole room is told of. */
export function keysWatched({ members, claim, knocks }: Room): string[] {
  return [...members, ...(claim ? [claim] : []), ...knocks].map(({ key }) => key);
}

export function withMember(room: Room, id: string, changes: Partial<Member>): Room {
  const members = room.members.map((member) =>
    member.id === id ? { ...member, ...changes } : member,
  );
  return { ...room, members };
}

/** Whether anyone but `except` goes by this name, member or bot. */
export function isNameTaken({ members, seats }: Room, name: string, except?: string): boolean {
  const named = [...members, ...seats.filter((seat) => seat.kind === 'bot')];
  return named.some((other) => other.id !== except && nameKey(other.name) === nameKey(name));
}

/** The name itself, or with the first number that sets it apart, shortened to make room for that. */
export function distinctName(room: Room, name: string, except?: string): string {
  let candidate = name;
  for (let number = 2; isNameTaken(room, candidate, except); number += 1) {
    const kept = charactersOf(name).slice(0, LIMITS.nameLength - ` ${number}`.length);
    candidate = `${kept.join('').trimEnd()} ${number}`;
  }
  return candidate;
}

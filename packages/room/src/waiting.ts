// Nobody holds a room up: whoever it has long been waiting for can be asked "Still there?".
import { activeSeat, itemAt } from '@kings-corner/rules';
import { change, type Handler, type Moment } from './decision.ts';
import { answerDueAt, hostOf, isPlayedByPerson, memberById, withMember } from './members.ts';
import { type Member, matchUnderWay, type Room } from './room.ts';

const MINUTE_MS = 60_000;
const PATIENCE_MS = { usual: MINUTE_MS, paused: 5 * MINUTE_MS };
/** Long enough to answer a message in another app. */
const OWNER_GRACE_MS = MINUTE_MS;

/** The ids of those without whom the room cannot go on. */
export function awaitedIn(room: Room, moment: Moment): (string | null)[] {
  const match = matchUnderWay(room);
  if (!match || room.paused) return [hostOf(room, moment)];
  const { game } = match;
  const seats = game.round.ending
    ? room.seats.filter(({ id }) => !room.ready.includes(id))
    : [itemAt(room.seats, activeSeat(game))];
  const ids = seats.filter(isPlayedByPerson).map(({ id }) => id);
  return room.claim?.agreed === null ? [...ids, hostOf(room, moment)] : ids;
}

/** From when each member that the room waits for may be asked, if anyone is here to ask. */
export function askableFrom(room: Room, moment: Moment): Map<string, number> {
  const { attendance } = moment;
  const from = new Map<string, number>();
  if (attendance.size < 2) return from;
  const lastStir = Math.max(room.awaitedActedAt, room.match?.lastAt ?? 0);
  const patience = room.paused ? PATIENCE_MS.paused : PATIENCE_MS.usual;
  for (const id of awaitedIn(room, moment)) {
    const member = memberById(room, id);
    const since = member && attendance.get(member.key);
    if (member && since !== undefined && answerDueAt(member, moment) === null) {
      from.set(member.id, Math.max(lastStir, since) + patience);
    }
  }
  return from;
}

/** Until when an absent owner may only be switching apps. */
export function ownerGraceUntil(room: Room, { attendance, lastSeen }: Moment): number | null {
  const owner = memberById(room, room.owner);
  const seenAt = owner && !attendance.has(owner.key) ? lastSeen.get(owner.key) : undefined;
  return seenAt === undefined ? null : seenAt + OWNER_GRACE_MS;
}

/** The waits whose end makes a room look different to its viewers, though nothing was done to it. */
export function waitsIn(room: Room, moment: Moment): { name: string; at: number }[] {
  const waits = [...askableFrom(room, moment)].map(([id, at]) => ({ name: `ask ${id}`, at }));
  for (const member of room.members) {
    const at = answerDueAt(member, moment);
    if (at !== null) waits.push({ name: `answer ${member.id}`, at });
  }
  const graceUntil = ownerGraceUntil(room, moment);
  return graceUntil === null ? waits : [...waits, { name: 'owner', at: graceUntil }];
}

export const stillThere: Handler<'stillThere'> = (room, { member }, _by, moment) =>
  askableFrom(room, moment).has(member)
    ? change(withMember(room, member, { askedAt: moment.now }))
    : 'repeat';

/** Any intent answers the question. */
export function withAnswerFrom(room: Room, member: Member | undefined, now: number): Room {
  if (!member || member.askedAt === null) return room;
  return { ...withMember(room, member.id, { askedAt: null }), awaitedActedAt: now };
}

// Nobody holds a room up: whoever it has long been waiting for can be asked "Still there?".
import { MINUTE_MS, WEEK_MS } from '@kings-corner/protocol';
import { activeSeat, itemAt } from '@kings-corner/rules';
import { change, type Handler, type Moment, trustedTime } from './decision.ts';
import {
  answerDueAt,
  hereSince,
  isPlayedByMember,
  memberById,
  memberOnTurn,
  withMember,
} from './members.ts';
import { hostOf, slowHostUntil } from './ranks.ts';
import { type Member, matchOf, matchUnderWay, type Room } from './room.ts';

const ASKABLE_AFTER_MS = { usual: MINUTE_MS, paused: 5 * MINUTE_MS };

/** The ids of those without whom the room cannot go on. */
export function awaitedIn(room: Room, moment: Moment): (string | null)[] {
  const match = matchUnderWay(room);
  if (!match || room.paused) return [hostOf(room, moment)];
  const { game } = match;
  const seats = game.round.ending
    ? room.seats.filter(({ id }) => !room.ready.includes(id))
    : [itemAt(room.seats, activeSeat(game))];
  const ids = seats.filter(isPlayedByMember).map(({ id }) => id);
  return room.claim?.agreed === null ? [...ids, hostOf(room, moment)] : ids;
}

/** From when each member that the room waits for may be asked, if anyone is here to ask. */
export function askableFrom(room: Room, moment: Moment): Map<string, number> {
  const from = new Map<string, number>();
  if (moment.attendance.size < 2 || room.settings.slow) return from;
  const lastActivity = Math.max(
    trustedTime(room.awaitedActedAt, moment),
    trustedTime(room.match?.lastAt ?? 0, moment),
  );
  const waitMs = room.paused ? ASKABLE_AFTER_MS.paused : ASKABLE_AFTER_MS.usual;
  for (const id of awaitedIn(room, moment)) {
    const member = memberById(room, id);
    const since = member ? hereSince([member], moment) : null;
    if (member && since !== null && answerDueAt(member, moment) === null) {
      from.set(member.id, Math.max(lastActivity, since) + waitMs);
    }
  }
  return from;
}

/** In a slow room, from when a stand-in may be called for the absent member whose turn it is. */
export function neglectedTurn(
  room: Room,
  { attendance }: Moment,
): { id: string; at: number } | null {
  const member = room.settings.slow ? memberOnTurn(room) : undefined;
  if (!member || attendance.has(member.key)) return null;
  const { neglectedSince, lastAt } = matchOf(room);
  return { id: member.id, at: (neglectedSince[member.id] ?? lastAt) + WEEK_MS };
}

interface Wait {
  readonly name: string;
  readonly at: number;
}

/** The waits whose end makes a room look different to its viewers, though nothing was done to it. */
export function waitsIn(room: Room, moment: Moment): Wait[] {
  const waits: Wait[] = [];
  for (const [id, at] of askableFrom(room, moment)) waits.push({ name: `ask ${id}`, at });
  for (const member of room.members) {
    const at = answerDueAt(member, moment);
    if (at !== null) waits.push({ name: `answer ${member.id}`, at });
  }
  const neglected = neglectedTurn(room, moment);
  if (neglected) waits.push({ name: 'turn', at: neglected.at });
  if (room.settings.slow) {
    for (const { key, at } of [...room.knocks, ...(room.claim ? [room.claim] : [])]) {
      waits.push({ name: key, at: at + WEEK_MS });
    }
  }
  const hostUntil = slowHostUntil(room, moment);
  return hostUntil === null ? waits : [...waits, { name: 'owner', at: hostUntil }];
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

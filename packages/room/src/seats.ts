import { type BotLevel, LIMITS } from '@kings-corner/protocol';
import { activeSeat, itemAt, MAX_PLAYERS, range } from '@kings-corner/rules';
import { type Attendance, change, type Handler } from './decision.ts';
import {
  distinctName,
  isNameTaken,
  isPresent,
  memberById,
  memberByKey,
  occupantName,
  seatById,
  seatOf,
  withMember,
} from './people.ts';
import { matchUnderWay, type Occupant, type Room, withFreshClock } from './room.ts';

const BOT_NAMES = ['Duke', 'Duchess', 'Baron', 'Countess', 'Earl', 'Squire'];

function withBot(room: Room, seat: number, level: BotLevel): Room {
  const lastId = room.lastId + 1;
  const name = BOT_NAMES.find((title) => !isNameTaken(room, title)) ?? distinctName(room, 'Page');
  const bot: Occupant = { kind: 'bot', id: `b${lastId}`, name, level };
  return { ...room, lastId, seats: room.seats.toSpliced(seat, 1, bot) };
}

function personSeat(id: string): Occupant {
  return { kind: 'member', id, standIn: false };
}

function withMemberSeated(room: Room, seat: number, id: string): Room {
  const seats = room.seats.toSpliced(seat, 1, personSeat(id));
  return withMember({ ...room, seats }, id, { waiting: false });
}

/** Whoever takes over a turn gets the whole time for it, and is not held to a bot's plan. */
export function afterTakeOver(room: Room, seat: number | null, now: number): Room {
  const { match } = room;
  if (!match || activeSeat(match.game) !== seat) return room;
  return withFreshClock({ ...room, match: { ...match, plan: [] } }, now);
}

/** Notes that a member's key knows their hand, as the two are about to part. */
export function rememberHand(room: Room, id: string): Room {
  const key = memberById(room, id)?.key;
  const seat = seatById(room, id);
  if (key === undefined || seat === null) return room;
  const others = room.vacated.filter((was) => was.key !== key);
  return { ...room, vacated: [...others, { key, seat }].slice(-LIMITS.members) };
}

/** Whether this key has seen a hand of the round in play, other than that of `seat`. */
export function knowsAnotherHand(room: Room, key: string, seat: number | null): boolean {
  const { match } = room;
  if (!match || match.game.round.ending) return false;
  const known =
    seatById(room, memberByKey(room, key)?.id) ?? room.vacated.find((was) => was.key === key)?.seat;
  return known !== undefined && known !== seat;
}

/** A seat at once if the lobby has one; otherwise a place in the queue for the next game. */
export function seatOrQueue(room: Room, id: string): Room {
  return room.match || room.seats.length >= MAX_PLAYERS
    ? withMember(room, id, { waiting: true })
    : withMemberSeated(room, room.seats.length, id);
}

/** In a game the seat stays, with a bot in it. After one it stays until the roll is called. */
export function vacate(room: Room, id: string): Room {
  const seat = seatById(room, id);
  if (seat === null) return withMember(room, id, { waiting: false });
  if (!room.match) return { ...room, seats: room.seats.toSpliced(seat, 1) };
  if (matchUnderWay(room)) return withBot(rememberHand(room, id), seat, 'normal');
  const name = occupantName(room, itemAt(room.seats, seat));
  const lastId = room.lastId + 1;
  const seats = room.seats.with(seat, { kind: 'gone', id: `g${lastId}`, name });
  return { ...room, lastId, seats };
}

/**
 * Between games, absent people give up their seats and those who are waiting sit down:
 * in those seats first, so that the others keep their partners, and then in new seats
 * up to the largest number of players that `fits`.
 */
export function callTheRoll(
  room: Room,
  attendance: Attendance,
  fits: (players: number) => boolean,
): Room {
  const queue = room.members
    .filter(({ waiting, key }) => waiting && attendance.has(key))
    .map(({ id }) => id);
  const kept = room.seats.flatMap((seat): Occupant[] => {
    if (seat.kind === 'bot') return [seat];
    const id = isPresent(room, seat.id, attendance) ? seat.id : queue.shift();
    return id === undefined ? [] : [personSeat(id)];
  });
  const most = Math.min(MAX_PLAYERS, kept.length + queue.length);
  const fitting = range(most + 1).findLast((players) => players >= kept.length && fits(players));
  const seats = [...kept, ...queue.map(personSeat)].slice(0, fitting ?? most);
  const members = room.members.map((member) =>
    seats.some(({ id }) => id === member.id) ? { ...member, waiting: false } : member,
  );
  return { ...room, seats, members };
}

export const sit: Handler<'sit'> = (room, { bot }, member, { now }) => {
  if (seatById(room, member.id) !== null) return 'repeat';
  if (bot === undefined) return change(seatOrQueue(room, member.id));
  const seat = seatOf(room, bot);
  if (knowsAnotherHand(room, member.key, seat)) return 'held-a-hand';
  const seated = withMemberSeated(room, seat, member.id);
  return change(afterTakeOver(seated, seat, now));
};

export const unseat: Handler<'unseat'> = (room, { player }) => change(vacate(room, player));

export const swap: Handler<'swap'> = (room, { players }) => {
  const { seats } = room;
  const [first, second] = [seatOf(room, players[0]), seatOf(room, players[1])];
  if (first === second) return 'repeat';
  const swapped = seats.with(first, itemAt(seats, second)).with(second, itemAt(seats, first));
  return change({ ...room, seats: swapped });
};

/** Adds a bot, or changes the level of one. */
export const setBot: Handler<'bot'> = (room, { level, bot }) => {
  if (bot === undefined) return change(withBot(room, room.seats.length, level));
  const seats = room.seats.map((seat) => (seat.id === bot ? { ...seat, level } : seat));
  return change({ ...room, seats });
};

export function withStandIn(room: Room, id: string, standIn: boolean, now: number): Room {
  const seats = room.seats.map((seat) => (seat.id === id ? { ...seat, standIn } : seat));
  return afterTakeOver({ ...room, seats }, seatById(room, id), now);
}

export const standIn: Handler<'standIn'> = (room, { member }, _by, { now }) => {
  const occupant = itemAt(room.seats, seatOf(room, member));
  if (occupant.kind === 'member' && occupant.standIn) return 'repeat';
  return change(withStandIn(room, member, true, now));
};

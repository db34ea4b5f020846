// Sitting down and getting up, in the lobby and in a game.
import { type BotLevel, LIMITS } from '@kings-corner/protocol';
import { activeSeat, itemAt, MAX_PLAYERS } from '@kings-corner/rules';
import { COMPUTERS } from './computers.ts';
import { change, type Handler } from './decision.ts';
import {
  distinctName,
  isNameTaken,
  memberById,
  memberByKey,
  participantIn,
  seatById,
  seatOf,
  withMember,
} from './members.ts';
import { withPartnersSeated } from './partners.ts';
import { matchUnderWay, type Occupant, type Room, withFreshClock, withMatch } from './room.ts';
import { withSeatChangeMarked } from './turn-marks.ts';

/** A seat past the last is a new one. */
function seatsWith({ seats }: Room, seat: number, occupant: Occupant): Occupant[] {
  return [...seats.slice(0, seat), occupant, ...seats.slice(seat + 1)];
}

function withOccupant(room: Room, seat: number, occupant: Occupant): Room {
  const seats = seatsWith(room, seat, occupant);
  return withPartnersSeated({ ...withSeatChangeMarked(room, seat), seats });
}

export function withBot(room: Room, seat: number, level: BotLevel): Room {
  const lastId = room.lastId + 1;
  const name =
    [...COMPUTERS.keys()].find((title) => !isNameTaken(room, title)) ?? distinctName(room, 'Page');
  return withOccupant({ ...room, lastId }, seat, { kind: 'bot', id: `b${lastId}`, name, level });
}

export function memberSeat(id: string): Occupant {
  return { kind: 'member', id, standIn: false };
}

function outOfLine(room: Room, id: string): Room {
  return { ...room, line: room.line.filter((place) => place.id !== id) };
}

export function withMemberSeated(room: Room, seat: number, id: string): Room {
  const noted = withMember(outOfLine(room, id), id, { seatedAfter: room.gamesStarted });
  return withOccupant(noted, seat, memberSeat(id));
}

/** Whoever takes over a turn gets the whole time for it, and is not held to a bot's plan. */
export function afterTakeOver(room: Room, seat: number | null, now: number): Room {
  if (!room.match || activeSeat(room.match.game) !== seat) return room;
  return withFreshClock(withMatch(room, { plan: [] }), now);
}

export function takeSeat(room: Room, seat: number, id: string, now: number): Room {
  return afterTakeOver(withMemberSeated(room, seat, id), seat, now);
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

/** Where the lobby would seat one more member. At a full table, they come before a computer. */
export function seatForOneMore({ match, seats }: Room): number | null {
  if (match) return null;
  const seat =
    seats.length < MAX_PLAYERS ? seats.length : seats.findLastIndex(({ kind }) => kind === 'bot');
  return seat === -1 ? null : seat;
}

/** A seat at once if the lobby has one, and otherwise a place in line. */
export function seatOrQueue(room: Room, id: string): Room {
  const seat = seatForOneMore(room);
  if (seat !== null) return withMemberSeated(room, seat, id);
  if (room.line.some((place) => place.id === id)) return room;
  return { ...room, line: [...room.line, { id, since: room.gamesStarted }] };
}

/** The seat stays until the next deal, since the result on show still needs it. */
function withSeatClosing(room: Room, seat: number): Room {
  const { name } = participantIn(room, itemAt(room.seats, seat));
  const lastId = room.lastId + 1;
  return {
    ...room,
    lastId,
    seats: seatsWith(room, seat, { kind: 'gone', id: `g${lastId}`, name }),
  };
}

/** In a game the seat stays, with a bot in it, unless it is to close. */
export function vacate(room: Room, id: string, closeSeat = false): Room {
  const seat = seatById(room, id);
  if (seat === null) return outOfLine(room, id);
  if (!room.match)
    return withPartnersSeated({ ...room, seats: room.seats.filter((one) => one.id !== id) });
  return matchUnderWay(room) && !closeSeat
    ? withBot(rememberHand(room, id), seat, 'normal')
    : withSeatClosing(room, seat);
}

export const sit: Handler<'sit'> = (room, { bot }, member, { now }) => {
  if (seatById(room, member.id) !== null) return 'repeat';
  if (bot === undefined) return change(seatOrQueue(room, member.id));
  const seat = seatOf(room, bot);
  if (knowsAnotherHand(room, member.key, seat)) return 'held-a-hand';
  return change(takeSeat(room, seat, member.id, now));
};

export const unseat: Handler<'unseat'> = (room, { player, closeSeat }) =>
  change(vacate(room, player, closeSeat));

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

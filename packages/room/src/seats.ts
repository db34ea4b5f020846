// Sitting down and getting up, in the lobby and in a game.
import { type BotLevel, LIMITS } from '@kings-corner/protocol';
import { activeSeat, itemAt, MAX_PLAYERS } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { COMPUTERS } from './computers.ts';
import { withNeglectEnded } from './deadlines.ts';
import { type Caller, change, type Handler, type Moment } from './decision.ts';
import { withTurnsCounted } from './holders.ts';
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
import { canClose } from './next-round.ts';
import { withPartnersSeated } from './partners.ts';
import { isRegularPresent } from './ranks.ts';
import { matchUnderWay, type Occupant, type Room, withFreshClock, withMatch } from './room.ts';
import { withSeatChangeMarked } from './turn-marks.ts';

/** A seat past the last is a new one. */
function seatsWith({ seats }: Room, seat: number, occupant: Occupant): Occupant[] {
  return [...seats.slice(0, seat), occupant, ...seats.slice(seat + 1)];
}

function withOccupant(room: Room, seat: number, occupant: Occupant): Room {
  const seats = seatsWith(room, seat, occupant);
  return withPartnersSeated({ ...withSeatChangeMarked(withTurnsCounted(room), seat), seats });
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

/**
 * Whether someone has seen a hand of the round in play, other than that of `seat`. Their other keys
 * count too, unless those are members, with whom everyone is told that they share a device.
 */
export function knowsAnotherHand(
  room: Room,
  { key, kin }: Pick<Caller, 'key' | 'kin'>,
  seat: number | null,
): boolean {
  if (!room.match || room.match.game.round.ending) return false;
  return [key, ...kin.filter((other) => !memberByKey(room, other))].some((own) => {
    const known =
      seatById(room, memberByKey(room, own)?.id) ??
      room.vacated.find((was) => was.key === own)?.seat;
    return known !== undefined && known !== seat;
  });
}

/** Where the lobby would seat one more member. While a regular is here, a computer gives way. */
export function seatForOneMore(room: Room, moment: Moment): number | null {
  const { match, seats } = room;
  if (match) return null;
  if (seats.length < MAX_PLAYERS) return seats.length;
  const seat = seats.findLastIndex(({ kind }) => kind === 'bot');
  return seat !== -1 && isRegularPresent(room, moment) ? seat : null;
}

export function inLine(room: Room, id: string): Room {
  if (room.line.some((place) => place.id === id)) return room;
  return { ...room, line: [...room.line, { id, since: room.gamesStarted }] };
}

/** A seat at once if the lobby has one, and otherwise a place in line. */
export function seatOrQueue(room: Room, id: string, moment: Moment): Room {
  const seat = seatForOneMore(room, moment);
  return seat === null ? inLine(room, id) : withMemberSeated(room, seat, id);
}

/** The seat stays until the next deal, since the result on show still needs it. */
function withSeatClosing(room: Room, seat: number): Room {
  const { id, name } = participantIn(room, itemAt(room.seats, seat));
  const lastId = room.lastId + 1;
  return {
    ...room,
    lastId,
    seats: seatsWith(room, seat, { kind: 'gone', id: `g${lastId}`, name, was: id }),
  };
}

/** In a game, a computer takes a seat that cannot close. */
export function vacate(room: Room, id: string): Room {
  const seat = seatById(room, id);
  if (seat === null) return outOfLine(room, id);
  if (!room.match)
    return withPartnersSeated({ ...room, seats: room.seats.filter((one) => one.id !== id) });
  return !matchUnderWay(room) || canClose(room, seat)
    ? withSeatClosing(room, seat)
    : withBot(rememberHand(room, id), seat, 'normal');
}

export const unseat: Handler<'unseat'> = (room, { player }, by, { now }) => {
  const left = vacate(room, player);
  const isNews = matchUnderWay(room) && seatById(room, player) !== null;
  return change(isNews ? withAnnouncement(left, 'giveUpSeat', { by }, now) : left);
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
  return change(withStandIn(withNeglectEnded(room, member), member, true, now));
};

import type { BotLevel, Parsed } from '@kings-corner/protocol';
import { itemAt, MAX_PLAYERS } from '@kings-corner/rules';
import { type Attendance, change, type MemberHandler } from './decision.ts';
import { distinctName, hostOf, isNameTaken, isPresent, seatById, withMember } from './people.ts';
import { type Occupant, type Room, type Table, withTable } from './room.ts';

const BOT_NAMES = ['Duke', 'Duchess', 'Baron', 'Countess', 'Earl', 'Squire'];

function withBot(table: Table, seat: number, level: BotLevel): Table {
  const lastId = table.lastId + 1;
  const name = BOT_NAMES.find((title) => !isNameTaken(table, title)) ?? distinctName(table, 'Page');
  const bot: Occupant = { kind: 'bot', id: `b${lastId}`, name, level };
  return { ...table, lastId, seats: table.seats.toSpliced(seat, 1, bot) };
}

function withMemberSeated(table: Table, seat: number, id: string): Table {
  const seats = table.seats.toSpliced(seat, 1, { kind: 'member', id, standIn: false });
  return withMember({ ...table, seats }, id, { waiting: false });
}

/** Whoever now has the seat must not be held to what a bot meant to do with it. */
export function withoutPlanFor(room: Room): Room {
  return room.match ? { ...room, match: { ...room.match, plan: [] } } : room;
}

/** A seat at once if the lobby has one; otherwise a place in the queue for the next game. */
export function seatOrQueue(room: Room, id: string): Room {
  const { table } = room;
  return room.match || table.seats.length >= MAX_PLAYERS
    ? withTable(room, withMember(table, id, { waiting: true }))
    : withTable(room, withMemberSeated(table, table.seats.length, id));
}

/** In a game the seat stays, with a bot in it. */
export function vacate(room: Room, id: string): Room {
  const { table } = room;
  const seat = seatById(table, id);
  if (seat === null) return withTable(room, withMember(table, id, { waiting: false }));
  if (!room.match) return withTable(room, { seats: table.seats.toSpliced(seat, 1) });
  const vacated = [...table.vacated, { member: id, seat }];
  return withTable(room, { ...withBot(table, seat, 'normal'), vacated });
}

/** Between games, absent people give up their seats and those who are waiting sit down. */
export function callTheRoll(room: Room, attendance: Attendance): Room {
  const { table } = room;
  const seats = table.seats
    .filter(({ kind, id }) => kind === 'bot' || isPresent(table, id, attendance))
    .map((seat) => (seat.kind === 'member' ? { ...seat, standIn: false } : seat));
  return table.members
    .filter(({ waiting, key }) => waiting && attendance.has(key))
    .reduce((next, { id }) => seatOrQueue(next, id), withTable(room, { seats }));
}

export const sit: MemberHandler<Parsed<'sit'>> = (room, { bot }, member) => {
  const { table, match } = room;
  if (seatById(table, member.id) !== null) return 'repeat';
  if (bot === undefined) return change(seatOrQueue(room, member.id));
  const seat = seatById(table, bot);
  if (seat === null || itemAt(table.seats, seat).kind !== 'bot') return 'no-such-player';
  const knowsAnotherHand = table.vacated.some(
    (was) => was.member === member.id && was.seat !== seat,
  );
  if (knowsAnotherHand && !match?.game.round.ending) return 'held-a-hand';
  return change(withoutPlanFor(withTable(room, withMemberSeated(table, seat, member.id))));
};

export const unseat: MemberHandler<Parsed<'unseat'>> = (room, { player }, member, context) => {
  if (player === member.id) return change(vacate(room, player));
  if (hostOf(room, context.attendance) !== member.id) return 'not-host';
  if (room.match) return 'game-in-play';
  return seatById(room.table, player) === null ? 'no-such-player' : change(vacate(room, player));
};

export const swap: MemberHandler<Parsed<'swap'>> = (room, { players }) => {
  const { seats } = room.table;
  const first = seatById(room.table, players[0]);
  const second = seatById(room.table, players[1]);
  if (room.match) return 'game-in-play';
  if (first === null || second === null) return 'no-such-player';
  const swapped = seats.with(first, itemAt(seats, second)).with(second, itemAt(seats, first));
  return change(withTable(room, { seats: swapped }));
};

/** Adds a bot in the lobby, or changes the level of one at any time. */
export const setBot: MemberHandler<Parsed<'bot'>> = (room, { level, bot }) => {
  const { table } = room;
  if (bot === undefined) {
    if (room.match) return 'game-in-play';
    if (table.seats.length >= MAX_PLAYERS) return 'table-full';
    return change(withTable(room, withBot(table, table.seats.length, level)));
  }
  if (!table.seats.some(({ kind, id }) => kind === 'bot' && id === bot)) return 'no-such-player';
  const seats = table.seats.map((seat) => (seat.id === bot ? { ...seat, level } : seat));
  return change(withTable(room, { seats }));
};

export function withStandIn(room: Room, id: string, standIn: boolean): Room {
  const seats = room.table.seats.map((seat) => (seat.id === id ? { ...seat, standIn } : seat));
  return withoutPlanFor(withTable(room, { seats }));
}

export const standIn: MemberHandler<Parsed<'standIn'>> = (room, { member }, _by, context) => {
  const occupant = room.table.seats.find(({ id }) => id === member);
  if (!room.match) return 'no-game';
  if (occupant?.kind !== 'member') return 'no-such-player';
  if (isPresent(room.table, member, context.attendance)) return 'not-away';
  return occupant.standIn ? 'repeat' : change(withStandIn(room, member, true));
};

// Who joins or leaves a game that has started. A guest gets cards only by a host's doing.
import { type LineUpChange, lineUpProblem } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler, type Moment, type VisitorHandler } from './decision.ts';
import { withSeatsChanged } from './holders.ts';
import { isAvailable, memberById, memberByKey, seatById, seatOf } from './members.ts';
import { isRegular, withRegulars } from './ranks.ts';
import { matchOf, type Room } from './room.ts';
import { inLine, knowsAnotherHand, seatOrQueue, takeSeat, withMemberSeated } from './seats.ts';

type Place = Room['line'][number];

function placeOf({ line }: Room, id: string): Place | undefined {
  return line.find((place) => place.id === id);
}

function withPlace(room: Room, id: string, changes: Partial<Place>): Room {
  const line = room.line.map((place) => (place.id === id ? { ...place, ...changes } : place));
  return { ...room, line };
}

export const sit: VisitorHandler<'sit'> = (room, { bot }, caller, moment) => {
  const member = memberByKey(room, caller.key);
  if (!member) return 'not-a-member';
  const { id } = member;
  if (seatById(room, id) !== null) return 'repeat';
  if (bot === undefined) return change(seatOrQueue(room, id, moment));
  const seat = seatOf(room, bot);
  if (knowsAnotherHand(room, caller, seat)) return 'held-a-hand';
  if (isRegular(member)) return change(takeSeat(room, seat, id, moment.now));
  return placeOf(room, id)?.bot === bot
    ? 'repeat'
    : change(withPlace(inLine(room, id), id, { bot }));
};

export const answerSeat: Handler<'answerSeat'> = (room, { member, agree }, by, { now }) => {
  const about = memberById(room, member);
  const seat = seatById(room, placeOf(room, member)?.bot);
  if (!about || seat === null) return 'no-such-player';
  if (!agree) return change(withPlace(room, member, { bot: undefined }));
  if (knowsAnotherHand(room, { key: about.key, kin: [] }, seat)) return 'held-a-hand';
  return change(
    withAnnouncement(takeSeat(room, seat, member, now), 'giveSeat', { by, about }, now),
  );
};

export const dealIn: Handler<'dealIn'> = (room, { member }, by, { now }) => {
  if (placeOf(room, member)?.dealtIn) return 'repeat';
  const dealt = withRegulars(withPlace(room, member, { dealtIn: true, bot: undefined }), [member]);
  return change(withAnnouncement(dealt, 'dealIn', { by, about: memberById(room, member) }, now));
};

/** Seats the next round. A newcomer for whom there can be no new seat gets a computer's. */
export function seatNextRound(room: Room, moment: Moment): { room: Room; lineUp: LineUpChange } {
  const { game } = matchOf(room);
  const leaving = room.seats.flatMap(({ kind }, seat) => (kind === 'gone' ? seat : []));
  const stays = (_: unknown, seat: number): boolean => !leaving.includes(seat);
  const newcomers = room.line.filter(({ id, dealtIn }) => dealtIn && isAvailable(room, id, moment));

  let next: Room = { ...room, seats: room.seats.filter(stays) };
  const joined: string[] = [];
  for (const { id } of newcomers) {
    const hasNewSeat = !lineUpProblem(game, { leaving, joining: joined.length + 1 });
    const seat = hasNewSeat
      ? next.seats.length
      : next.seats.findLastIndex(({ kind }) => kind === 'bot');
    if (hasNewSeat) joined.push(id);
    if (seat !== -1) next = withMemberSeated(next, seat, id);
  }
  return {
    room: withSeatsChanged(next, leaving, joined.length),
    lineUp: { leaving, joining: joined.length },
  };
}

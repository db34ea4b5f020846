// Who joins or leaves a game that has started. A guest gets cards only by a host's doing.
import { itemAt, type LineUpChange, range } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler, type VisitorHandler } from './decision.ts';
import { withSeatsChanged } from './holders.ts';
import { memberById, memberByKey, seatById, seatOf } from './members.ts';
import { dealInProblem, dealtIn, nextColors, seatsToGive } from './next-round.ts';
import { isRegular, withRegulars } from './ranks.ts';
import { matchOf, type Room, withMatch } from './room.ts';
import { inLine, knowsAnotherHand, seatOrQueue, takeSeat, withMemberSeated } from './seats.ts';

type Place = Room['line'][number];

function placeOf({ line }: Room, id: string): Place | undefined {
  return line.find((place) => place.id === id);
}

function withPlace(room: Room, id: string, changes: Partial<Place>): Room {
  const line = room.line.map((place) => (place.id === id ? { ...place, ...changes } : place));
  return { ...room, line };
}

/** Once every computer's seat is promised, nobody is left waiting for an answer about one. */
function withRequestsSettled(room: Room): Room {
  if (dealtIn(room).length === 0 || !dealInProblem(room)) return room;
  const line = room.line.map((place) => (place.dealtIn ? place : { ...place, bot: undefined }));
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
  if (isRegular(member)) return change(withRequestsSettled(takeSeat(room, seat, id, moment.now)));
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
  const seated = withRequestsSettled(takeSeat(room, seat, member, now));
  return change(withAnnouncement(seated, 'giveSeat', { by, about }, now));
};

export const dealIn: Handler<'dealIn'> = (room, { member }, by, { now }) => {
  if (placeOf(room, member)?.dealtIn) return 'repeat';
  const placed = withPlace(room, member, { dealtIn: true, bot: undefined });
  const dealt = withRegulars(withRequestsSettled(placed), [member]);
  return change(withAnnouncement(dealt, 'dealIn', { by, about: memberById(room, member) }, now));
};

/** Closes the seats that were given up, and seats those who were dealt in. */
export function seatNextRound(room: Room): { room: Room; lineUp: LineUpChange } {
  const newcomers = dealtIn(room);
  const given = seatsToGive(room, newcomers.length);
  const { leaving, joining, replaced } = given;
  if (leaving.length + newcomers.length === 0) return { room, lineUp: given };
  const staying = room.seats.filter((_, seat) => !leaving.includes(seat));
  const seats = [...range(joining).map((count) => staying.length + count), ...replaced];
  const seated = seats.reduce<Room>(
    (next, seat, index) => withMemberSeated(next, seat, itemAt(newcomers, index)),
    { ...room, seats: staying },
  );
  const changed = withSeatsChanged(seated, leaving, joining);
  const colors = nextColors(matchOf(room), given);
  return { room: withMatch(changed, { colors }), lineUp: given };
}

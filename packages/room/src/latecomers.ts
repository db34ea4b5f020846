// Who joins or leaves a game between its rounds.
import { type LineUpChange, lineUpProblem } from '@kings-corner/rules';
import { withAnnouncement } from './announcements.ts';
import { change, type Handler, type Moment } from './decision.ts';
import { isAvailable, memberById } from './members.ts';
import { matchOf, type Room, withMatch } from './room.ts';
import { withMemberSeated } from './seats.ts';

export const dealIn: Handler<'dealIn'> = (room, { member }, by, { now }) => {
  if (room.line.some(({ id, dealtIn }) => id === member && dealtIn)) return 'repeat';
  const line = room.line.map((place) =>
    place.id === member ? { ...place, dealtIn: true } : place,
  );
  const about = memberById(room, member)?.name;
  return change(withAnnouncement({ ...room, line }, 'dealIn', { by, about }, now));
};

/** Seats the next round. A newcomer for whom there can be no new seat gets a computer's. */
export function seatNextRound(room: Room, moment: Moment): { room: Room; lineUp: LineUpChange } {
  const { game, madeFor } = matchOf(room);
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
    room: withMatch(next, { madeFor: [...madeFor.filter(stays), ...joined] }),
    lineUp: { leaving, joining: joined.length },
  };
}

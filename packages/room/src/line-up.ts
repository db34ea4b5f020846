// Who plays the next game. The lobby shows what this gives, and `start` deals to just those.
import { MAX_PLAYERS, range } from '@kings-corner/rules';
import type { Moment } from './decision.ts';
import { isAvailable, memberById } from './members.ts';
import { withPartnersSeated } from './partners.ts';
import type { Occupant, Room } from './room.ts';
import { memberSeat } from './seats.ts';

/** The seats of those who have played longest come first, and of equals the last seat. */
function seatsToGiveUp(room: Room, seats: readonly Occupant[]): number[] {
  const seatedAfter = (seat: number): number => memberById(room, seats[seat]?.id)?.seatedAfter ?? 0;
  return range(seats.length)
    .filter((seat) => room.seats.some(({ id }) => id === seats[seat]?.id))
    .sort((a, b) => seatedAfter(a) - seatedAfter(b) || b - a);
}

/**
 * Those waiting sit down in order: in the seats of absent people, so that the others keep their
 * partners; in new seats, up to the largest number of players that `fits`; in place of computers;
 * and after a finished game, in place of those who have played longest.
 */
function nextSeats(room: Room, moment: Moment, fits: (players: number) => boolean): Occupant[] {
  const queue = room.line.filter(({ id }) => isAvailable(room, id, moment));
  const nextInLine = (): Occupant[] => queue.splice(0, 1).map(({ id }) => memberSeat(id));

  const kept = room.seats.flatMap((seat) => {
    if (seat.kind === 'bot') return seat;
    return isAvailable(room, seat.id, moment) ? memberSeat(seat.id) : nextInLine();
  });
  const most = Math.min(MAX_PLAYERS, kept.length + queue.length);
  const fitting = range(most + 1).findLast((players) => players >= kept.length && fits(players));
  const added = range((fitting ?? most) - kept.length).flatMap(nextInLine);
  const seats = [...kept, ...added]
    .reverse()
    .map((seat) => (seat.kind === 'bot' && nextInLine()[0]) || seat)
    .reverse();

  if (!room.match?.game.winners) return seats;
  // One latecomer does not break up even teams at once, but is passed over only once.
  const due = queue.filter(
    ({ since }) => seats.length === MAX_PLAYERS || since < room.gamesStarted,
  );
  for (const [index, seat] of seatsToGiveUp(room, seats).entries()) {
    const place = due[index];
    if (place) seats[seat] = memberSeat(place.id);
  }
  return seats;
}

/** Ends the game, if there is one, and seats the next. Whoever loses a seat gets in line. */
export function seatNextGame(room: Room, moment: Moment, fits: (players: number) => boolean): Room {
  const seats = nextSeats(room, moment, fits);
  const isIn = (list: readonly Occupant[], id: string): boolean =>
    list.some((seat) => seat.id === id);
  const since = room.gamesStarted;
  const unseated = room.seats.filter(({ kind, id }) => kind === 'member' && !isIn(seats, id));
  const line = [
    ...room.line
      .filter(({ id }) => !isIn(seats, id))
      .map((place) => ({ id: place.id, since: place.since, missed: place.missed })),
    ...unseated.map(({ id }) => ({ id, since })),
  ];
  const members = room.members.map((member) =>
    isIn(seats, member.id) && !isIn(room.seats, member.id)
      ? { ...member, seatedAfter: since }
      : member,
  );
  return withPartnersSeated({ ...room, match: null, seats, line, members });
}

/** The host is told once of someone in line who is away, and not again until they have been back. */
export function withAbsencesNoted(room: Room, moment: Moment): Room {
  const line = room.line.map((place) => ({
    ...place,
    missed: !isAvailable(room, place.id, moment),
  }));
  return { ...room, line };
}

export function withReturnNoted(room: Room, id: string | undefined): Room {
  if (!room.line.some((place) => place.id === id && place.missed)) return room;
  const line = room.line.map((place) => (place.id === id ? { ...place, missed: false } : place));
  return { ...room, line };
}

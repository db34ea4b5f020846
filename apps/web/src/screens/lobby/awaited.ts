// Who a lobby is waiting for.
import { isSeated, type Member, memberWith, type RoomPart } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import { type ListedPlayer, lineUp, listedPlayer } from '../../parts/people/line-up.ts';

/** At a slow table someone who is away still plays, and so is not missed. */
function isMissing({ next }: RoomPart, { id, present }: Member): boolean {
  return !present && !next?.seats.includes(id) && !next?.sittingOut.includes(id);
}

export function lateOwner(room: RoomPart): Member | undefined {
  const owner = memberWith(room, room.owner);
  return owner && isMissing(room, owner) ? owner : undefined;
}

/**
 * The owner, then whoever has a seat, then last time's players, whom a new evening puts in line.
 * There are no more of them than there are free chairs, but a late owner is always one.
 */
export function awaited(room: RoomPart): Member[] {
  const owner = lateOwner(room);
  const missing = room.people.filter((one) => one !== owner && isMissing(room, one));
  const seated = missing.filter(({ id }) => isSeated(room, id));
  const usual = missing
    .filter(({ waiting, rank }) => waiting && rank === 'regular')
    .sort((a, b) => b.played - a.played);
  const first = owner ? [owner] : [];
  const most = Math.max(first.length, MAX_PLAYERS - room.players);
  return [...first, ...seated, ...usual].slice(0, most);
}

/** The line-up, with a chair kept for each who is awaited: their own, if they have one. */
export function withChairsKept(room: RoomPart): ListedPlayer[] {
  const players = lineUp(room);
  const seatOf = ({ id }: ListedPlayer): number =>
    isSeated(room, id) ? room.seats.findIndex((seat) => seat.id === id) : MAX_PLAYERS;
  const kept = awaited(room)
    .slice(0, MAX_PLAYERS - players.length)
    .flatMap(({ id }) => listedPlayer(room, id) ?? [])
    .sort((a, b) => seatOf(a) - seatOf(b));
  for (const player of kept) players.splice(seatOf(player), 0, player);
  return players;
}

// Partners are data that a room keeps from week to week. The order of the seats follows from them.
import { itemAt, range, shuffled, sum, teamsFit } from '@kings-corner/rules';
import { change, type Handler } from './decision.ts';
import { memberById, seatById, seatOf, withMember } from './members.ts';
import type { Occupant, Room } from './room.ts';

/** The ids in each team. */
type Split = readonly (readonly string[])[];

const seatedIds = ({ seats }: Room): string[] => seats.map(({ id }) => id);

function chosenTeams({ partners, teams }: Room): Split {
  return partners.find(({ length }) => length === teams) ?? range(teams).map(() => []);
}

function withChosenTeams(room: Room, chosen: Split): Room {
  const isKnown = (id: string): boolean =>
    Boolean(memberById(room, id)) || seatById(room, id) !== null;
  const others = room.partners.filter(({ length }) => length !== chosen.length);
  return {
    ...room,
    partners: [...others, chosen].map((all) => all.map((ids) => ids.filter(isKnown))),
  };
}

function pairKey(a: string, b: string): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

function pairsIn(teams: Split): string[] {
  return teams.flatMap((ids) =>
    ids.flatMap((id, index) => ids.slice(index + 1).map((other) => pairKey(id, other))),
  );
}

function combinations(ids: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return ids.flatMap((id, index) =>
    combinations(ids.slice(index + 1), size - 1).map((rest) => [id, ...rest]),
  );
}

/** Every way to make teams of this size. There are at most 105. */
function everySplit([first, ...rest]: readonly string[], size: number): Split[] {
  if (first === undefined) return [[]];
  return combinations(rest, size - 1).flatMap((mates) => {
    const others = rest.filter((id) => !mates.includes(id));
    return everySplit(others, size).map((teams) => [[first, ...mates], ...teams]);
  });
}

/** The teams whose members have least often been partners. A tie keeps them as they are. */
function freshestTeams(room: Room, usual: Split): Split {
  const staleness = (teams: Split): number =>
    sum(pairsIn(teams).map((pair) => (room.pairings[pair] ?? 0) ** 2));
  return everySplit(usual.flat().sort(), itemAt(usual, 0).length).reduce(
    (best, teams) => (staleness(teams) < staleness(best) ? teams : best),
    usual,
  );
}

/**
 * Those seated, by team. Each is in their chosen team, and a newcomer in the smallest. When the
 * number of players is right but the teams are uneven, the last to have joined a team cross over.
 */
function lobbyTeams(room: Room): Split {
  const ids = seatedIds(room);
  const isRightNumber = teamsFit({ players: ids.length, teams: room.teams });
  const size = isRightNumber ? ids.length / room.teams : ids.length;
  const teams = chosenTeams(room).map((team) =>
    team.filter((id) => ids.includes(id)).slice(0, size),
  );
  for (const [seat, id] of ids.entries()) {
    if (teams.some((team) => team.includes(id))) continue;
    const smallest = teams.reduce(
      (best, team) => (team.length < best.length ? team : best),
      itemAt(teams, seat % room.teams),
    );
    smallest.push(id);
  }
  return room.rotatePartners && isRightNumber ? freshestTeams(room, teams) : teams;
}

/** The team of each seat. Without partners, each seat is a team. */
export function teamsBySeat(room: Room): number[] {
  if (room.teams === 0) return range(room.seats.length);
  if (room.match) return room.seats.map((_, seat) => seat % room.teams);
  const teams = lobbyTeams(room);
  return room.seats.map(({ id }) => teams.findIndex((team) => team.includes(id)));
}

/** Notes the teams of newcomers to the lobby, and seats the teams in turn. */
export function withPartnersSeated(room: Room): Room {
  if (room.teams === 0 || room.match) return room;
  const teams = lobbyTeams(room);
  const chosen = chosenTeams(room);
  const isNew = (id: string): boolean => !chosen.some((team) => team.includes(id));
  const noted = chosen.map((team, index) => [...team, ...itemAt(teams, index).filter(isNew)]);
  const byTeam = teams.map((team) => room.seats.filter(({ id }) => team.includes(id)));
  const seats = range(room.seats.length).flatMap((turn) =>
    byTeam.flatMap((team) => team[turn] ?? []),
  );
  return withChosenTeams({ ...room, seats }, noted);
}

/** Counts the game that has just ended for each pair of partners who are still in the room. */
export function withPairingsCounted(room: Room): Room {
  if (room.teams === 0) return room;
  const ids = seatedIds(room);
  const teams = range(room.teams).map((team) =>
    ids.filter((_, seat) => seat % room.teams === team),
  );
  const known = [...ids, ...room.members.map(({ id }) => id)];
  const kept = Object.entries(room.pairings).filter(([pair]) =>
    pair.split(' ').every((id) => known.includes(id)),
  );
  const counted = pairsIn(teams).map((pair) => [pair, (room.pairings[pair] ?? 0) + 1] as const);
  return { ...room, pairings: Object.fromEntries([...kept, ...counted]) };
}

/** These teams, each followed by the absent people who belong to it. */
function withTeams(room: Room, teams: Split): Room {
  const named = teams.flat();
  const merged = chosenTeams(room).map((was, index) => [
    ...itemAt(teams, index).filter((id) => teams.findIndex((team) => team.includes(id)) === index),
    ...was.filter((id) => !named.includes(id)),
  ]);
  return withChosenTeams(
    { ...room, rotatePartners: false },
    merged.map((ids) => [...new Set(ids)]),
  );
}

export const partners: Handler<'partners'> = (room, { teams, draw, rotate }, _host, { random }) => {
  const order = draw ? shuffled(seatedIds(room), random) : null;
  const drawn =
    order && range(room.teams).map((team) => order.filter((_, at) => at % room.teams === team));
  const picked = teams ?? drawn;
  const chosen = picked ? withTeams(room, picked) : room;
  return change(withPartnersSeated({ ...chosen, rotatePartners: rotate ?? chosen.rotatePartners }));
};

/** The one who waits gets the seat, and the one who had it gets their place in line. */
function swapWithWaiting(room: Room, seated: string, waiting: string): Room {
  const seats = room.seats.map(
    (seat): Occupant =>
      seat.id === seated ? { kind: 'member', id: waiting, standIn: false } : seat,
  );
  const line = room.line.flatMap((place) => {
    if (place.id !== waiting) return place;
    return memberById(room, seated) ? { id: seated, since: room.gamesStarted } : [];
  });
  return withMember({ ...room, seats, line }, waiting, { seatedAfter: room.gamesStarted });
}

/** Two players change seats, and so teams, if there are any. Who sits out is no choice of partners. */
export const swap: Handler<'swap'> = (room, { players: [a, b] }) => {
  if (a === b) return 'repeat';
  if (seatById(room, a) === null) return change(withPartnersSeated(swapWithWaiting(room, b, a)));
  if (seatById(room, b) === null) return change(withPartnersSeated(swapWithWaiting(room, a, b)));
  const other = (id: string): string => ({ [a]: b, [b]: a })[id] ?? id;
  const seats = room.seats.map(({ id }) => itemAt(room.seats, seatOf(room, other(id))));
  if (room.teams === 0) return change({ ...room, seats });
  // What the lobby shows is what is swapped, even if nobody chose it.
  const teams = lobbyTeams(room).map((ids) => ids.map(other));
  return change(withPartnersSeated(withTeams({ ...room, seats }, teams)));
};

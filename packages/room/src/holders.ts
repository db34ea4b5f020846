// A seat's game counts for one player: whoever took most of its turns, with a stand-in counting as
// the person. Turns are counted when a seat changes hands and when a round ends, never on a move.
import { itemAt, MAX_PLAYERS, range, seatOnTurn, sum } from '@kings-corner/rules';
import { memberById, participantIn } from './members.ts';
import { matchOf, matchUnderWay, type Room, type SeatHolder, withMatch } from './room.ts';

/** Counts the round's turns before number `through` for those who have the seats now. */
function withCount(room: Room, through: number): Room {
  const { game, holders, turnsCounted } = matchOf(room);
  const { deal, hands, ending } = game.round;
  const seats = range(through)
    .slice(turnsCounted)
    .map((turn) => seatOnTurn(game.seating, deal.dealer, turn));
  const counted = room.seats.map((occupant, seat) => {
    const key = memberById(room, occupant.id)?.key ?? null;
    const held = itemAt(holders, seat);
    const known = held.find((one) => one.id === occupant.id && one.key === key);
    const { turns = 0, rounds = 0, cardsLeft = 0 } = known ?? {};
    const holder = {
      ...participantIn(room, occupant),
      key,
      turns: turns + seats.filter((one) => one === seat).length,
      rounds: rounds + (ending ? 1 : 0),
      cardsLeft: cardsLeft + (ending ? itemAt(hands, seat).length : 0),
    };
    // Those who came and went without playing would make the list grow without bound.
    const others = held.filter(
      (one, at) => one !== known && (at === 0 || one.turns + one.rounds > 0),
    );
    return [...others, holder];
  });
  return withMatch(room, { holders: counted, turnsCounted: through });
}

/** Before a seat or a member changes hands. The turn in play goes to whoever ends it. */
export function withTurnsCounted(room: Room): Room {
  const round = room.match?.game.round;
  return round && !round.ending ? withCount(room, round.turns.length - 1) : room;
}

/** For a round that has just ended. */
export function withRoundCounted(room: Room): Room {
  return withCount(room, matchOf(room).game.round.turns.length);
}

/** Between rounds: these seats close, and so many new ones open. */
export function withSeatsChanged(room: Room, leaving: readonly number[], joining: number): Room {
  const { holders, closedSeats } = matchOf(room);
  const closed = leaving.map((seat) => itemAt(holders, seat));
  return withMatch(room, {
    holders: [
      ...holders.filter((_, seat) => !leaving.includes(seat)),
      ...range(joining).map(() => []),
    ],
    closedSeats: [...closedSeats, ...closed].slice(-MAX_PLAYERS),
  });
}

export function withHolders(room: Room, revise: (holder: SeatHolder) => SeatHolder): Room {
  const { holders = [], closedSeats = [] } = room.match ?? {};
  const revised = (seats: readonly (readonly SeatHolder[])[]): SeatHolder[][] =>
    seats.map((held) => held.map(revise));
  return withMatch(room, { holders: revised(holders), closedSeats: revised(closedSeats) });
}

/** Once a claim is undone, the turns that claimants took are not the member's. */
export function withClaimantsApart(room: Room, member: string, keys: readonly string[]): Room {
  if (!matchUnderWay(room)) return room;
  return withHolders({ ...room, lastId: room.lastId + keys.length }, (holder) => {
    const index = holder.id === member && holder.key !== null ? keys.indexOf(holder.key) : -1;
    return index === -1 ? holder : { ...holder, id: `g${room.lastId + 1 + index}` };
  });
}

/** Of equals, the latest. */
function busiest(holders: readonly SeatHolder[]): SeatHolder {
  return holders.reduce((best, one) => (one.turns >= best.turns ? one : best));
}

/** One holder for each player. A claimed member's game goes to the key that took most turns. */
function playersOf(held: readonly SeatHolder[]): SeatHolder[] {
  return held
    .filter((one) => one === held.findLast(({ id }) => id === one.id))
    .map(({ id }) => {
      const own = held.filter((one) => one.id === id);
      const total = (field: 'turns' | 'rounds' | 'cardsLeft'): number =>
        sum(own.map((one) => one[field]));
      return {
        ...busiest(own),
        turns: total('turns'),
        rounds: total('rounds'),
        cardsLeft: total('cardsLeft'),
      };
    });
}

/**
 * By seat, the player for whom the game counts. Someone who has had two seats gets only one, so
 * the seats with the fewest players to choose from go first.
 */
export function countedPlayers(room: Room): SeatHolder[] {
  const candidates = matchOf(room).holders.map(playersOf);
  const chosen = new Map<readonly SeatHolder[], SeatHolder>();
  const order = [...candidates].sort(
    (a, b) => a.length - b.length || busiest(b).turns - busiest(a).turns,
  );
  for (const players of order) {
    const free = players.filter(({ id }) => ![...chosen.values()].some((one) => one.id === id));
    chosen.set(players, busiest(free.length > 0 ? free : players));
  }
  return candidates.flatMap((players) => chosen.get(players) ?? []);
}

/** A seat that closed counts, as a loss, if it was played for half of the game's rounds. */
export function countedLeavers(room: Room): SeatHolder[] {
  const { closedSeats, game } = matchOf(room);
  return closedSeats
    .filter(
      (held) => held.length > 0 && sum(held.map(({ rounds }) => rounds)) * 2 >= game.sheet.length,
    )
    .map((held) => busiest(playersOf(held)));
}

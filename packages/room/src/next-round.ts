// Who plays the next round. What the table says of it, and the deal itself, both come from here.
import type { DealInProblem } from '@kings-corner/protocol';
import { isLastRound, lineUpProblem, MAX_PLAYERS, range, roundNumber } from '@kings-corner/rules';
import { type Match, matchOf, matchUnderWay, type Room } from './room.ts';

interface SeatsToGive {
  /** The seats that close. */
  readonly leaving: readonly number[];
  /** How many of the newcomers get new seats. */
  readonly joining: number;
  /** The seats of the computers who give way to the rest, once the others have closed. */
  readonly replaced: readonly number[];
}

function closingSeats({ seats }: Room): number[] {
  return seats.flatMap(({ kind }, seat) => (kind === 'gone' ? seat : []));
}

function hasNextRound(room: Room): boolean {
  const game = matchUnderWay(room)?.game;
  return game !== undefined && !isLastRound(game.rules, roundNumber(game));
}

/** Those who get a seat at the next deal, present or not, as any player keeps theirs. */
export function dealtIn(room: Room): string[] {
  return hasNextRound(room) ? room.line.filter((place) => place.dealtIn).map(({ id }) => id) : [];
}

/** A newcomer for whom there can be no new seat gets a computer's. */
export function seatsToGive(room: Room, newcomers: number): SeatsToGive {
  const { game } = matchOf(room);
  const leaving = closingSeats(room);
  const joining =
    range(newcomers + 1).findLast((count) => !lineUpProblem(game, { leaving, joining: count })) ??
    0;
  const computers = room.seats
    .filter(({ kind }) => kind !== 'gone')
    .flatMap(({ kind }, seat) => (kind === 'bot' ? seat : []));
  return { leaving, joining, replaced: computers.reverse().slice(0, newcomers - joining) };
}

/** Why the next deal has no seat for one more, if it has none. */
export function dealInProblem(room: Room): DealInProblem | null {
  if (!hasNextRound(room)) return 'no-next-round';
  const newcomers = dealtIn(room).length + 1;
  const { leaving, joining, replaced } = seatsToGive(room, newcomers);
  if (joining + replaced.length === newcomers) return null;
  const problem = lineUpProblem(matchOf(room).game, { leaving, joining: newcomers });
  if (problem === 'partners-keep-seats') return 'uneven-teams';
  return problem === 'player-count' ? 'table-full' : problem;
}

/** A seat can close between rounds, if those who have seats can go on without it. */
export function canClose(room: Room, seat: number): boolean {
  const game = matchUnderWay(room)?.game;
  if (!game?.round.ending) return false;
  const leaving = [...new Set([...closingSeats(room), seat])];
  return !lineUpProblem(game, { leaving, joining: 0 });
}

/** Whoever stays keeps their color. A newcomer gets a leaver's only if there is no other. */
export function nextColors({ colors, game }: Match, { leaving, joining }: SeatsToGive): number[] {
  const before = colors ?? range(game.seating.players);
  const unused = range(MAX_PLAYERS).filter((color) => !before.includes(color));
  const freed = before.filter((_, seat) => leaving.includes(seat));
  const kept = before.filter((color) => !freed.includes(color));
  return [...kept, ...[...unused, ...freed].slice(0, joining)];
}

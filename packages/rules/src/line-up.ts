// Players who leave, and players who are dealt in, between rounds.
import { itemAt, range } from './lists.ts';
import { type SetupProblem, setupProblem } from './options.ts';
import { ranked } from './scoring.ts';
import type { Game } from './state.ts';

/** The seats that close, and how many newcomers get new last seats. Those who stay keep their order. */
export interface LineUpChange {
  readonly leaving: readonly number[];
  readonly joining: number;
}

export const SAME_LINE_UP: LineUpChange = { leaving: [], joining: 0 };

type LineUpProblem = SetupProblem | 'partners-keep-seats';

export function changesLineUp({ leaving, joining }: LineUpChange): boolean {
  return leaving.length + joining > 0;
}

export function seatsStaying(
  { seating }: Pick<Game, 'seating'>,
  { leaving }: LineUpChange,
): number[] {
  return range(seating.players).filter((seat) => !leaving.includes(seat));
}

/** Why the next round cannot be dealt with this change, if it cannot. */
export function lineUpProblem(
  game: Pick<Game, 'rules' | 'seating'>,
  change: LineUpChange,
): LineUpProblem | null {
  if (!changesLineUp(change)) return null;
  if (game.seating.teams > 0) return 'partners-keep-seats';
  const staying = seatsStaying(game, change).length;
  if (staying === 0) return 'player-count';
  return setupProblem(game.rules, { players: staying + change.joining, teams: 0 });
}

/** A team of the next round: the team that it was in the last, or null if it is new, and its total. */
export interface Entrant {
  readonly was: number | null;
  readonly total: number;
}

/** Newcomers start on the worst total among those who stay. */
export function entrantsAfter(game: Game, change: LineUpChange): Entrant[] {
  const staying = seatsStaying(game, change).map((was) => ({
    was,
    total: itemAt(game.totals, was),
  }));
  const totals = staying.map(({ total }) => total);
  const worst = itemAt(totals, itemAt(ranked(game.rules, totals), -1));
  return [...staying, ...range(change.joining).map(() => ({ was: null, total: worst }))];
}

/** The game between rounds, with its scores kept by these teams. It must be dealt next. */
export function withEntrants(
  game: Game,
  players: number,
  entrants: readonly Entrant[],
): Omit<Game, 'round'> {
  return {
    ...game,
    seating: { ...game.seating, players },
    // A cut names the seats of the first round.
    cut: [],
    totals: entrants.map(({ total }) => total),
    sheet: game.sheet.map((row) =>
      entrants.map(({ was, total }) => (was === null ? total : itemAt(row, was))),
    ),
    roundsMissed: entrants.map(({ was }) =>
      was === null ? game.sheet.length : (game.roundsMissed[was] ?? 0),
    ),
  };
}

// The scores that a new line-up starts with.
import { type LineUpChange, seatsStaying } from './line-up.ts';
import { itemAt, range } from './lists.ts';
import { ranked } from './scoring.ts';
import type { Game } from './state.ts';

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

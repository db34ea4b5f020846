// Players who leave, and players who are dealt in, between rounds.
import { range } from './lists.ts';
import { type SetupProblem, setupProblem } from './options.ts';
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

// A round that one player has played against the computer, for a friend to play too.
import type { BotLevel } from '@kings-corner/protocol';
import { type Game, itemAt, ranked, teamOf } from '@kings-corner/rules';

/** How a round went for one seat. */
export interface Score {
  readonly won: boolean;
  readonly cardsLeft: number;
  /** Over the best of the other teams. Below zero when behind it. */
  readonly lead: number;
}

export interface Challenge {
  /** As dealt: a game of one round. */
  readonly game: Game;
  /** By seat, and null for the player's. */
  readonly levels: readonly (BotLevel | null)[];
  /** So that the computers answer the same play in the same way. */
  readonly botSeed: number;
  /** The sender's. Empty if they have given none. */
  readonly name: string;
  readonly score: Score;
}

/** For a finished round that was scored from nothing. */
export function scoreOf({ rules, seating, totals, round }: Game, seat: number): Score {
  const own = teamOf(seating, seat);
  const [first = 0, second = 0] = ranked(rules, totals);
  const rival = first === own ? second : first;
  const gap = Math.abs(itemAt(totals, own) - itemAt(totals, rival));
  const out = round.ending?.out ?? null;
  return {
    won: out !== null && teamOf(seating, out) === own,
    cardsLeft: itemAt(round.hands, seat).length,
    lead: first === own ? gap : 0 - gap,
  };
}

export function verdictOn(own: Score, other: Score): 'better' | 'worse' | 'level' {
  const edge =
    Number(own.won) - Number(other.won) || own.lead - other.lead || other.cardsLeft - own.cardsLeft;
  if (edge === 0) return 'level';
  return edge > 0 ? 'better' : 'worse';
}

import type { Card } from './cards.ts';
import { itemAt } from './lists.ts';
import type { gameSchema, Infer } from './schemas/index.ts';
import { seatOnTurn } from './seating.ts';
import type { TurnState } from './turn.ts';

export type Game = Infer<typeof gameSchema>;
export type Round = Game['round'];
export type Ending = NonNullable<Round['ending']>;

/** One change to the total of a seat's team. A pot changes by the opposite, and by `paid`. */
export type Payment = Round['payments'][number];

/** The seat that is playing, or that played last if the round has ended. */
export function activeSeat({ seating, round }: Game): number {
  return seatOnTurn(seating, round.deal.dealer, round.turns.length - 1);
}

export function turnOf(game: Game): number | null {
  return game.round.ending ? null : activeSeat(game);
}

/** Counted from 1. */
export function roundNumber({ sheet, round }: Game): number {
  return sheet.length + (round.ending ? 0 : 1);
}

export function turnStateOf(game: Game): TurnState<Card> {
  const { deal, layout, hands, turns, stock } = game.round;
  const hand = itemAt(hands, activeSeat(game));
  return { rules: game.rules, opening: deal.layout, layout, hand, turns, stockSize: stock.length };
}

export function withRound(game: Game, changes: Partial<Round>): Game {
  return { ...game, round: { ...game.round, ...changes } };
}

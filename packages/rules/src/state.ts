import type { Card } from './cards.ts';
import type { Cut, Deal } from './deal.ts';
import type { Layout } from './layout.ts';
import { itemAt } from './lists.ts';
import type { Rules } from './options.ts';
import { type Seating, seatOnTurn } from './seating.ts';
import type { Turn, TurnState } from './turn.ts';

export const PAYMENT_REASONS = ['ante', 'pass', 'corner', 'fine', 'hand', 'pot'] as const;

/** One change to the total of a seat's team. With chips, the pot changes by the opposite. */
export interface Payment {
  readonly seat: number;
  readonly reason: (typeof PAYMENT_REASONS)[number];
  readonly amount: number;
}

export type Ending =
  | { readonly ended: 'out'; readonly out: number }
  | { readonly ended: 'blocked'; readonly out: null };

export interface Round {
  readonly deal: Deal;
  readonly hands: readonly (readonly Card[])[];
  readonly layout: Layout;
  readonly stock: readonly Card[];
  readonly turns: readonly Turn[];
  /** By seat. Secret until the round ends, since a fine gives away a king. */
  readonly fines: readonly number[];
  readonly payments: readonly Payment[];
  readonly ending: Ending | null;
}

export interface Game {
  readonly rules: Rules;
  readonly seating: Seating;
  readonly cut: Cut;
  readonly round: Round;
  /** Points or chips, by team. */
  readonly totals: readonly number[];
  readonly pot: number;
  /** The totals after each finished round. */
  readonly sheet: readonly (readonly number[])[];
  readonly winners: readonly number[] | null;
}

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
  const { deal, layout, hands, turns } = game.round;
  const hand = itemAt(hands, activeSeat(game));
  return { rules: game.rules, opening: deal.layout, layout, hand, turns };
}

export function withRound(game: Game, changes: Partial<Round>): Game {
  return { ...game, round: { ...game.round, ...changes } };
}

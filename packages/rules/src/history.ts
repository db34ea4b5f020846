import type { Card } from './cards.ts';
import { type Play, sortDraw } from './drawn-kings.ts';
import type { Layout } from './layout.ts';
import { itemAt } from './lists.ts';
import { layoutAfter, type Move } from './moves.ts';
import { seatOnTurn } from './seating.ts';
import { playedACard } from './turn.ts';
import type { View } from './view.ts';

/**
 * `layout` is the table just before the event. A king that went from the stock straight to a
 * corner is `cornered`, and is not among the cards that the player `drew`.
 */
export type TurnEvent =
  | { readonly kind: 'drew'; readonly cards: readonly (Card | null)[] }
  | { readonly kind: 'cornered'; readonly move: Play; readonly layout: Layout }
  | { readonly kind: 'moved'; readonly move: Move; readonly layout: Layout }
  | { readonly kind: 'ended'; readonly passed: boolean; readonly layout: Layout };

export interface TurnHistory {
  readonly seat: number;
  readonly events: readonly TurnEvent[];
  /** The table after the turn. */
  readonly layout: Layout;
}

/** What happened in turn `number`, in the order that it did. `start` is the table before it. */
export function turnHistory(view: View, number: number, start: Layout): TurnHistory {
  const turn = itemAt(view.turns, number);
  const events: TurnEvent[] = [];
  let layout = start;
  for (const move of turn.moves) {
    events.push({ kind: 'moved', move, layout });
    layout = layoutAfter(layout, move);
  }
  const isOver = number < view.turns.length - 1 || view.turn === null;
  if (isOver) events.push({ kind: 'ended', passed: !playedACard(turn), layout });
  const { cornered, kept } = sortDraw(view.rules, layout, turn.drawn);
  for (const move of cornered) {
    events.push({ kind: 'cornered', move, layout });
    layout = layoutAfter(layout, move);
  }
  const drew: TurnEvent[] = kept.length > 0 ? [{ kind: 'drew', cards: kept }] : [];
  return {
    seat: seatOnTurn(view.seating, view.dealer, number),
    events: view.rules.draw === 'start' ? [...drew, ...events] : [...events, ...drew],
    layout,
  };
}

export function historyOf(view: View): TurnHistory[] {
  let layout = view.opening;
  return view.turns.map((_, number) => {
    const history = turnHistory(view, number, layout);
    layout = history.layout;
    return history;
  });
}

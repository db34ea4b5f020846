import { type Card, cardOf, isKing, JOKER, withCards } from './cards.ts';
import { emptyCorners, type Layout } from './layout.ts';
import { itemAt } from './lists.ts';
import {
  cardMoves,
  judgeMove,
  layoutAfter,
  legalMoves,
  type Move,
  type MoveRefusal,
  type Position,
  positionAfter,
} from './moves.ts';
import type { actionSchema, Infer } from './schemas/index.ts';

export const UNDO = { kind: 'undo' } as const;
export const END = { kind: 'end' } as const;

/** Anything a player can do on their turn. */
export type Action = Infer<typeof actionSchema>;
export type ActionRefusal = MoveRefusal | 'nothing-to-undo' | 'must-play';

/** The moves of a turn that still stand, and what was drawn in it. */
export interface Turn<Drawn = Card> {
  readonly moves: readonly Move[];
  readonly drawn: readonly Drawn[];
}

/** A position with the round that led to it. The last of `turns` is being played. */
export interface TurnState<Drawn> extends Position {
  readonly opening: Layout;
  readonly turns: readonly Turn<Drawn>[];
}

/** A slipped card is a card played; a pile move is not. */
export function playedACard(turn: Turn<unknown>): boolean {
  return turn.moves.some((move) => move.kind !== 'pile');
}

/** The plays that `mustPlay` demands next. While a king can take a corner, only those are listed. */
export function compulsoryMoves(position: Position): Move[] {
  const { rules, hand, layout } = position;
  if (rules.mustPlay === 'none') return [];
  const naturals = hand.filter((card) => card !== JOKER);
  const kingsToCorners = naturals
    .filter(isKing)
    .flatMap((face) => emptyCorners(layout).map((to): Move => ({ kind: 'play', face, to })));
  if (rules.mustPlay === 'kings' || kingsToCorners.length > 0) return kingsToCorners;
  return naturals.flatMap((card) => cardMoves(position, card));
}

/** Why the player on turn may not do this, or null when they may. */
export function judgeAction(state: TurnState<unknown>, action: Action): ActionRefusal | null {
  switch (action.kind) {
    case 'undo':
      return itemAt(state.turns, -1).moves.length > 0 ? null : 'nothing-to-undo';
    case 'end':
      return compulsoryMoves(state).length === 0 ? null : 'must-play';
    default:
      return judgeMove(state, action);
  }
}

export function legalActions(state: TurnState<unknown>): Action[] {
  const others = [UNDO, END].filter((action) => judgeAction(state, action) === null);
  return [...legalMoves(state), ...others];
}

/** What a move or an undo changes. */
export type TurnChange<Drawn> = Pick<TurnState<Drawn>, 'layout' | 'hand' | 'turns'>;

export function makeMove<Drawn>(state: TurnState<Drawn>, move: Move): TurnChange<Drawn> {
  const { moves, drawn } = itemAt(state.turns, -1);
  const { layout, hand } = positionAfter(state, move);
  return { layout, hand, turns: state.turns.with(-1, { moves: [...moves, move], drawn }) };
}

export function undoMove<Drawn>(state: TurnState<Drawn>): TurnChange<Drawn> {
  const { moves, drawn } = itemAt(state.turns, -1);
  const move = itemAt(moves, -1);
  const turns = state.turns.with(-1, { moves: moves.slice(0, -1), drawn });
  return {
    layout: turns.flatMap((turn) => turn.moves).reduce(layoutAfter, state.opening),
    hand: move.kind === 'pile' ? state.hand : withCards(state.hand, [cardOf(move.face)]),
    turns,
  };
}

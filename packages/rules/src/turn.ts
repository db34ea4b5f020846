import { type Action, END, UNDO } from './actions.ts';
import { type Card, cardOf, type Face, isKing, JOKER, withCards } from './cards.ts';
import { layoutAfterTurns } from './drawn-kings.ts';
import { CORNERS, type Layout, type Place, SIDES } from './layout.ts';
import { itemAt, withItem } from './lists.ts';
import type { Turn } from './moves.ts';
import {
  cardMoves,
  judgeMove,
  legalMoves,
  type Move,
  type Position,
  positionAfter,
} from './moves.ts';
import type { ActionRefusal } from './refusals.ts';

/** A position with the round that led to it. The last of `turns` is being played. */
export interface TurnState<Drawn> extends Position {
  readonly opening: Layout;
  readonly turns: readonly Turn<Drawn>[];
  readonly stockSize: number;
}

/** A slipped card is a card played; a pile move is not. */
export function playedACard(turn: Turn<unknown>): boolean {
  return turn.moves.some((move) => move.kind !== 'pile');
}

export function isIdle({ moves, drawn }: Turn<unknown>): boolean {
  return moves.length + drawn.length === 0;
}

/** Whether `playOut` forbids passing: the stock is empty, and nothing has happened in this turn. */
export function mustPlayOut({ rules, stockSize, turns }: TurnState<unknown>): boolean {
  return rules.playOut && stockSize === 0 && isIdle(itemAt(turns, -1));
}

/** What keeps a turn from ending: a king for a corner, a card that fits, or a gap to fill. */
interface Duty {
  readonly kind: 'king' | 'card' | 'gap';
  /** The plays that would meet it, the highest card's first. */
  readonly moves: readonly Move[];
}

function playsInto(layout: Layout, places: readonly Place[], faces: readonly Face[]): Move[] {
  const empty = places.filter((place) => layout[place].length === 0);
  return faces.flatMap((face) => empty.map((to): Move => ({ kind: 'play', face, to })));
}

/** The first thing that `mustPlay`, `mustFillGaps` or `playOut` demands, or null if the turn may end. */
export function dutyOf(position: TurnState<unknown>): Duty | null {
  const { rules, hand, layout } = position;
  const naturals = [...new Set(hand)].filter((card) => card !== JOKER);
  const kings = rules.mustPlay === 'none' ? [] : naturals.filter(isKing);
  const fitting = rules.mustPlay === 'all' || mustPlayOut(position) ? naturals : [];
  const duties: Duty[] = [
    { kind: 'king', moves: playsInto(layout, CORNERS, kings) },
    { kind: 'card', moves: fitting.flatMap((card) => cardMoves(position, card)) },
    { kind: 'gap', moves: playsInto(layout, SIDES, rules.mustFillGaps ? naturals : []) },
  ];
  return duties.find(({ moves }) => moves.length > 0) ?? null;
}

/** The plays that the rules demand next. A turn that runs out of time makes the first, until none is left. */
export function compulsoryMoves(position: TurnState<unknown>): readonly Move[] {
  return dutyOf(position)?.moves ?? [];
}

/** Why the player on turn may not do this, or null when they may. */
export function judgeAction(state: TurnState<unknown>, action: Action): ActionRefusal | null {
  switch (action.kind) {
    case 'undo':
      return itemAt(state.turns, -1).moves.length > 0 ? null : 'nothing-to-undo';
    case 'end':
      return dutyOf(state) ? 'must-play' : null;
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
  return { layout, hand, turns: withItem(state.turns, -1, { moves: [...moves, move], drawn }) };
}

export function undoMove<Drawn extends Card | null>(state: TurnState<Drawn>): TurnChange<Drawn> {
  const { moves, drawn } = itemAt(state.turns, -1);
  const move = itemAt(moves, -1);
  const turns = withItem(state.turns, -1, { moves: moves.slice(0, -1), drawn });
  return {
    layout: layoutAfterTurns(state.rules, state.opening, turns),
    hand: move.kind === 'pile' ? state.hand : withCards(state.hand, [cardOf(move.face)]),
    turns,
  };
}

import {
  type Card,
  cardOf,
  type Face,
  facesOf,
  fitsOn,
  KING,
  rankOf,
  withoutCard,
} from './cards.ts';
import { hasGap, isCorner, type Layout, PLACES, type Place, SIDES } from './layout.ts';
import type { Rules } from './options.ts';
import type { MoveRefusal } from './refusals.ts';
import type { actionSchema, Infer } from './schemas/index.ts';

export type Move = Extract<Infer<typeof actionSchema>, { to: Place }>;

/** The moves of a turn that still stand, and what was drawn in it. */
export interface Turn<Drawn = Card> {
  readonly moves: readonly Move[];
  readonly drawn: readonly Drawn[];
}

/** All that decides whether a move is legal. */
export interface Position {
  readonly rules: Rules;
  readonly layout: Layout;
  readonly hand: readonly Card[];
}

/** Why a move is illegal, or null when it is legal. */
export function judgeMove(position: Position, move: Move): MoveRefusal | null {
  if (move.kind === 'pile') return judgePileMove(position.layout, move.from, move.to);
  if (!position.hand.includes(cardOf(move.face))) return 'card-not-held';
  if (move.kind === 'slip') return judgeSlip(position, move.face, move.to);
  return judgePlacing(position.layout, move.face, move.to);
}

function judgePlacing(layout: Layout, face: Face, to: Place): MoveRefusal | null {
  const top = layout[to].at(-1);
  if (top !== undefined) return fitsOn(face, top) ? null : 'does-not-fit';
  return isCorner(to) && rankOf(face) !== KING ? 'corner-needs-king' : null;
}

function judgePileMove(layout: Layout, from: Place, to: Place): MoveRefusal | null {
  const [base] = layout[from];
  if (isCorner(from)) return 'corner-stays';
  if (base === undefined) return 'no-pile-there';
  if (!isCorner(to) && layout[to].length === 0) return 'pile-into-gap';
  return judgePlacing(layout, base, to);
}

function judgeSlip({ rules, layout }: Position, face: Face, under: Place): MoveRefusal | null {
  const [base] = layout[under];
  if (!rules.slipUnder) return 'slip-not-allowed';
  if (isCorner(under)) return 'slip-under-corner';
  if (base === undefined) return 'no-pile-there';
  if (!fitsOn(base, face)) return 'does-not-fit';
  return hasGap(layout) ? null : 'slip-needs-gap';
}

/** Every legal play and slip of one card. A joker has one for each face it could take. */
export function cardMoves(position: Position, card: Card): Move[] {
  return facesOf(card)
    .flatMap((face) => [
      ...PLACES.map((to): Move => ({ kind: 'play', face, to })),
      ...SIDES.map((to): Move => ({ kind: 'slip', face, to })),
    ])
    .filter((move) => judgeMove(position, move) === null);
}

export function pileMoves(position: Position, from: Place): Move[] {
  return PLACES.map((to): Move => ({ kind: 'pile', from, to })).filter(
    (move) => judgeMove(position, move) === null,
  );
}

export function legalMoves(position: Position): Move[] {
  return [
    ...[...new Set(position.hand)].flatMap((card) => cardMoves(position, card)),
    ...SIDES.flatMap((side) => pileMoves(position, side)),
  ];
}

export function positionAfter({ rules, layout, hand }: Position, move: Move): Position {
  const left = move.kind === 'pile' ? hand : withoutCard(hand, cardOf(move.face));
  return { rules, layout: layoutAfter(layout, move), hand: left };
}

/** Does not check that the move is legal. */
export function layoutAfter(layout: Layout, move: Move): Layout {
  const pile = layout[move.to];
  switch (move.kind) {
    case 'play':
      return { ...layout, [move.to]: [...pile, move.face] };
    case 'slip':
      return { ...layout, [move.to]: [move.face, ...pile] };
    case 'pile':
      return { ...layout, [move.from]: [], [move.to]: [...pile, ...layout[move.from]] };
  }
}

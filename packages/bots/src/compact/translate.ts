import {
  type Card,
  CORNERS,
  DECLARED_JOKERS,
  type Face,
  isCorner,
  JOKER,
  judgeMove,
  type Move,
  type Position,
  positionAfter,
  SIDES,
} from '@kings-corner/rules';
import { compact, INTO_GAP, type Step, WHOLE_PILE } from './board.ts';
import { AS_JOKER } from './hand.ts';
import { ALL_KINDS, kindOf } from './kinds.ts';
import { wayOut } from './way-out.ts';

/** Corners come first, since completing one may earn a reward. */
const TARGETS = [...CORNERS, ...SIDES];

/** The move that a step stands for. A joker is played where the hand has no card of the kind. */
export function moveFor(position: Position, step: Step): Move {
  const { layout, hand } = position;
  const isOfKind = (card: Card | Face | undefined): card is Face =>
    card !== undefined && card !== JOKER && kindOf(card) === (step & ALL_KINDS);
  const from = step & WHOLE_PILE ? SIDES.find((side) => isOfKind(layout[side][0])) : undefined;
  const held = from || step & AS_JOKER ? undefined : hand.find(isOfKind);
  const face = held ?? DECLARED_JOKERS.find(isOfKind);
  for (const to of TARGETS) {
    const isGap = !isCorner(to) && layout[to].length === 0;
    if (!face || face === JOKER || isGap !== Boolean(step & INTO_GAP)) continue;
    const move: Move = from ? { kind: 'pile', from, to } : { kind: 'play', face, to };
    if (judgeMove(position, move) === null) return move;
  }
  throw new RangeError(`No legal move stands for step ${step}`);
}

export function movesFor(position: Position, steps: readonly Step[]): Move[] {
  let now = position;
  return steps.map((step) => {
    const move = moveFor(now, step);
    now = positionAfter(now, move);
    return move;
  });
}

/** Moves that empty the hand, or null when no line does. */
export function movesOut(position: Position): Move[] | null {
  const { board, hand } = compact(position);
  const steps = wayOut(board, hand);
  return steps && movesFor(position, steps);
}

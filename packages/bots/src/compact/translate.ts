import {
  CORNERS,
  DECLARED_JOKERS,
  isCorner,
  itemAt,
  JOKER,
  judgeMove,
  type Move,
  type Place,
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

function movesTo(to: Place, { layout, hand }: Position, step: Step): Move[] {
  const kind = step & ALL_KINDS;
  if (step & WHOLE_PILE) {
    return SIDES.filter((side) => layout[side][0] && kindOf(layout[side][0]) === kind).map(
      (from) => ({ kind: 'pile', from, to }),
    );
  }
  const naturals = step & AS_JOKER ? [] : hand.filter((card) => card !== JOKER);
  return [...naturals, ...DECLARED_JOKERS]
    .filter((face) => kindOf(face) === kind)
    .map((face) => ({ kind: 'play', face, to }));
}

/** The move that a step stands for. A joker is played where the hand has no card of the kind. */
export function moveFor(position: Position, step: Step): Move {
  const isGap = (place: Place): boolean => !isCorner(place) && position.layout[place].length === 0;
  const legal = TARGETS.filter((to) => isGap(to) === Boolean(step & INTO_GAP))
    .flatMap((to) => movesTo(to, position, step))
    .filter((move) => judgeMove(position, move) === null);
  return itemAt(legal, 0);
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

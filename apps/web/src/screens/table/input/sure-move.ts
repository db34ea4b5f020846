import { amountOf, isCorner, isDeclaredJoker, type Move, type Position } from '@kings-corner/rules';

/** Two piles that take the same card are worth the same, unless a completed corner pays. */
function outcomeOf({ layout, rules }: Position, { kind, to }: Move): string {
  const paysReward = isCorner(to) && amountOf(rules, 'cornerReward') > 0;
  return [kind, layout[to].length === 0, paysReward].join();
}

/** Of the moves of one card or pile, the one to make, unless they leave a real choice. */
export function sureMove(position: Position, moves: readonly Move[]): Move | undefined {
  const move = moves.find(({ to }) => isCorner(to)) ?? moves[0];
  if (!move || moves.length === 1) return move;
  if ('face' in move && isDeclaredJoker(move.face)) return undefined;
  // A king gains nothing in a gap, from which anyone could move it to the empty corner.
  if (isCorner(move.to) && position.layout[move.to].length === 0) return move;
  const outcomes = new Set(moves.map((one) => outcomeOf(position, one)));
  return outcomes.size === 1 ? move : undefined;
}

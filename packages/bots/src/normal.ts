import {
  type Action,
  isCorner,
  isDeclaredJoker,
  type Layout,
  legalMoves,
  type Move,
  type View,
} from '@kings-corner/rules';
import { asTurn, lineOf } from './turn.ts';

function isJokerPlay(move: Move): boolean {
  return move.kind !== 'pile' && isDeclaredJoker(move.face);
}

/** `moves` come as `legalMoves` lists them for a sorted hand: the highest card's first. */
function firstInOrder(layout: Layout, moves: readonly Move[]): Move | undefined {
  const plays = moves.filter((move) => move.kind === 'play');
  const isEmpty = ({ to }: Move): boolean => layout[to].length === 0;
  return (
    plays.find((move) => isCorner(move.to) && isEmpty(move)) ??
    moves.find((move) => move.kind === 'pile') ??
    plays.find((move) => !isEmpty(move)) ??
    plays[0]
  );
}

/**
 * The first of these among `moves`: a king to a corner, a pile move, the highest card that fits on
 * a pile, the highest card into a gap. A joker has no rank, and waits until nothing else can move.
 */
export function normalChoice(layout: Layout, moves: readonly Move[]): Move | undefined {
  const withoutJokers = moves.filter((move) => !isJokerPlay(move));
  return firstInOrder(layout, withoutJokers) ?? firstInOrder(layout, moves);
}

export function planNormalTurn(view: View): Action[] {
  const line = lineOf(view, (now) => normalChoice(now.layout, legalMoves(now)));
  return asTurn(view, line);
}

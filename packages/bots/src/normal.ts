import {
  type Action,
  isCorner,
  legalMoves,
  type Move,
  type Position,
  type View,
} from '@kings-corner/rules';
import { asTurn, lineOf } from './position.ts';

export function normalMove(position: Position): Move | undefined {
  const moves = legalMoves(position).filter((move) => move.kind !== 'slip');
  const isEmpty = (move: Move): boolean => position.layout[move.to].length === 0;
  return (
    moves.find((move) => move.kind === 'play' && isCorner(move.to) && isEmpty(move)) ??
    moves.find((move) => move.kind === 'pile') ??
    moves.find((move) => !isEmpty(move)) ??
    moves[0]
  );
}

export function planNormalTurn(view: View): Action[] {
  return asTurn(view, lineOf(view, normalMove));
}

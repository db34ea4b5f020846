import { type Action, END, type Move, type View } from '@kings-corner/rules';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { Board, Hand } from './compact/board.ts';
import { movesFor } from './compact/translate.ts';
import { wayOut } from './compact/way-out.ts';
import { planNormalTurn } from './normal.ts';

export { planNormalTurn };
export type Level = 'easy' | 'normal' | 'hard';
export interface Finding {
  readonly kind: 'missed-out' | 'missed-pile-move' | 'costly-card-kept';
  readonly turn: number;
  readonly step: number;
  readonly line: Move[];
}

export function planTurn(level: Level, view: View, _seed: number): Action[] {
  const out = level === 'hard' && wayOut(Board.of(view.layout), Hand.of(view.hand));
  return out ? movesFor(view, out) : planNormalTurn(view);
}

export function hint(view: View): Action {
  return planTurn('hard', view, 0)[0] ?? END;
}

export function reviewRound(_round: ReplayedRound, _seat: number): Finding[] {
  return [];
}

import { type Action, seededRandom, type View } from '@kings-corner/rules';
import { planEasyTurn } from './easy.ts';
import { planHardTurn } from './hard/search.ts';
import { planNormalTurn } from './normal.ts';

export type Level = 'easy' | 'normal' | 'hard';

/**
 * The rest of the turn for the seat whose view this is, which must be on turn: legal actions, up
 * to `END` or the move that goes out. The same arguments always give the same plan.
 */
export function planTurn(level: Level, view: View, seed: number): Action[] {
  switch (level) {
    case 'easy':
      return planEasyTurn(view, seededRandom(seed));
    case 'normal':
      return planNormalTurn(view);
    case 'hard':
      return planHardTurn(view, seededRandom(seed));
  }
}

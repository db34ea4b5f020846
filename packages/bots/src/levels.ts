import type { Action, View } from '@kings-corner/rules';
import { planEasyTurn } from './easy.ts';
import { planNormalTurn } from './normal.ts';

export type Level = 'easy' | 'normal' | 'clever' | 'hard';

/**
 * The rest of the turn for the seat whose view this is, which must be on turn: legal actions, up
 * to `END` or the move that goes out. The same arguments always give the same plan.
 */
export async function planTurn(level: Level, view: View, seed: number): Promise<Action[]> {
  if (level === 'easy') return planEasyTurn(view, seed);
  if (level === 'normal') return planNormalTurn(view);
  // The weights are large, and most tables never need them.
  const { planCleverTurn, planHardTurn } = await import('./learned.ts');
  return level === 'clever' ? planCleverTurn(view, seed) : planHardTurn(view);
}

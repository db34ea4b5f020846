import { planTurn } from '@kings-corner/bots';
import type { Thinker } from '@kings-corner/room';

export interface CountingThinker extends Thinker {
  hardTurns(): number;
}

export function createThinker(): CountingThinker {
  let hardTurns = 0;
  return {
    hardTurns: () => hardTurns,
    plan(level, view, seed) {
      if (level === 'hard') hardTurns += 1;
      return planTurn(level, view, seed);
    },
  };
}

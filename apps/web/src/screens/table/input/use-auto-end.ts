import { END, legalMoves } from '@kings-corner/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { useIsHidden } from '../../../base/browser/hooks.ts';
import type { Turn } from './use-turn.ts';

/** Long enough to see what happened, and to reach Undo. */
const COUNTDOWN_MS = 4000;

/** In Easy view, ends a turn that has no move left. Gives the time, by `performance.now()`. */
export function useAutoEnd({ situation, take }: Turn, isAllowed: boolean): number | null {
  const { view, deal, isEasy, mayMove } = situation;
  const isHidden = useIsHidden();
  const isDue = isAllowed && isEasy && mayMove && !isHidden && legalMoves(view).length === 0;
  const dueTurn = isDue && `${deal} ${view.turns.length}`;
  const [endsAt, setEndsAt] = useState<number | null>(null);
  const end = useEffectEvent(() => take({ action: END }));

  useEffect(() => {
    if (!dueTurn) return undefined;
    const countFromNow = (): void => setEndsAt(performance.now() + COUNTDOWN_MS);
    countFromNow();
    const timer = setInterval(() => {
      countFromNow();
      // Behind a sheet, neither the countdown nor Undo is within reach.
      if (!document.querySelector('dialog[open]')) end();
    }, COUNTDOWN_MS);
    return () => {
      clearInterval(timer);
      setEndsAt(null);
    };
  }, [dueTurn]);

  return isDue ? endsAt : null;
}

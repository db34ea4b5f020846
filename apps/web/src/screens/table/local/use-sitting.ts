import type { GameKind } from '@kings-corner/protocol';
import { useEffect, useState } from 'react';
import { gameToShow } from '../../../parts/local/engine/deals.ts';
import type { SavedGame } from '../../../parts/local/engine/saved-games.ts';
import { type Sitting, sitDown } from '../../../parts/local/engine/sitting.ts';
import { useSavedCode } from '../../../parts/local/summaries.ts';

/** The game of this kind, also after another tab has dealt a new one. Null while it is read. */
export function useSitting(kind: GameKind): Sitting | 'none' | null {
  const code = useSavedCode(kind);
  const [saved, setSaved] = useState<SavedGame | 'none' | null>(null);
  const [sitting, setSitting] = useState<Sitting | null>(null);
  const shown = saved === 'none' ? undefined : saved?.room.code;

  useEffect(() => {
    if (shown && shown === code) return undefined;
    let isCurrent = true;
    void gameToShow(kind).then(
      (game) => isCurrent && (game?.room.code ?? null) !== shown && setSaved(game ?? 'none'),
    );
    return () => {
      isCurrent = false;
    };
  }, [kind, code, shown]);

  useEffect(() => {
    if (!saved || saved === 'none') return undefined;
    const opened = sitDown(kind, saved);
    const stop = opened.onlooker.subscribe(() => {
      if (opened.onlooker.getState().known) setSitting(opened);
    });
    return () => {
      stop();
      opened.close();
    };
  }, [kind, saved]);

  return saved === 'none' ? saved : sitting;
}

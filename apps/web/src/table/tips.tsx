import { t } from '@kings-corner/messages';
import { hasGap, isCorner, legalMoves, type View } from '@kings-corner/rules';
import { memo, type ReactNode, useEffect } from 'react';
import { piecesOf } from '../cards/identity.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { Button } from '../ui/button.tsx';

interface Tip {
  readonly id: 'basics' | 'slip' | 'pile' | 'king' | 'gap' | 'fresh';
  readonly applies: (view: View) => boolean;
}

const TIPS: readonly Tip[] = [
  {
    id: 'basics',
    applies: () => true,
  },
  {
    id: 'slip',
    applies: (view) => legalMoves(view).some(({ kind }) => kind === 'slip'),
  },
  {
    id: 'pile',
    applies: (view) => legalMoves(view).some(({ kind }) => kind === 'pile'),
  },
  {
    id: 'king',
    applies: (view) =>
      legalMoves(view).some(({ to }) => isCorner(to) && view.layout[to].length === 0),
  },
  {
    id: 'gap',
    applies: ({ layout }) => hasGap(layout),
  },
  {
    id: 'fresh',
    applies: (view) =>
      Object.values(piecesOf(view).piles)
        .flat()
        .some(({ isFresh }) => isFresh),
  },
];

function markSeen(id: string): void {
  const { tipsSeen } = usePreferences.getState();
  if (!tipsSeen.includes(id)) prefer({ tipsSeen: [...tipsSeen, id] });
}

/** Rendered on the player's own turn. Each tip shows until it is dismissed or acted on. */
export const Tips = memo(function Tips({ view }: { view: View }): ReactNode {
  const seen = usePreferences(({ tipsSeen }) => tipsSeen);
  const tip = TIPS.find(({ id, applies }) => !seen.includes(id) && applies(view));
  const id = tip?.id;

  useEffect(() => {
    const shownAt = performance.now();
    // One that flashed by has not been read.
    return () => void (id && performance.now() - shownAt > 2000 && markSeen(id));
  }, [id]);

  return (
    tip && (
      <div className="tip" role="note" aria-live="polite">
        <p>{t(`table.tip.${tip.id}`)}</p>
        <Button look="link" onClick={() => markSeen(tip.id)}>
          {t('table.gotIt')}
        </Button>
      </div>
    )
  );
});

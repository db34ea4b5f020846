import { hasGap, isCorner, legalMoves, type View } from '@kings-corner/rules';
import { memo, type ReactNode, useEffect } from 'react';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { Button } from '../ui/button.tsx';
import { freshCards } from './fresh.ts';

interface Tip {
  readonly id: string;
  readonly text: string;
  readonly applies: (view: View) => boolean;
}

const TIPS: readonly Tip[] = [
  {
    id: 'basics',
    text: 'Get rid of your cards. Each goes on a card one higher, of the other color: a red 7 on a black 8.',
    applies: () => true,
  },
  {
    id: 'slip',
    text: 'While there is a gap, you can slip a card under a side pile. Choose the card, then the pile.',
    applies: (view) => legalMoves(view).some(({ kind }) => kind === 'slip'),
  },
  {
    id: 'pile',
    text: 'A whole side pile can move, if its bottom card fits. Choose the pile, then where it goes.',
    applies: (view) => legalMoves(view).some(({ kind }) => kind === 'pile'),
  },
  {
    id: 'king',
    text: 'A king starts a new pile in an empty corner.',
    applies: (view) =>
      legalMoves(view).some(({ to }) => isCorner(to) && view.layout[to].length === 0),
  },
  {
    id: 'gap',
    text: 'A gap takes any card from your hand.',
    applies: ({ layout }) => hasGap(layout),
  },
  {
    id: 'fresh',
    text: 'A blue dot marks each card that is new since your last turn.',
    applies: (view) => freshCards(view).size > 0,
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
        <p>{tip.text}</p>
        <Button look="link" onClick={() => markSeen(tip.id)}>
          Got it
        </Button>
      </div>
    )
  );
});

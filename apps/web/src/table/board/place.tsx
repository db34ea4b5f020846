import { t } from '@kings-corner/messages';
import { isCompleteCorner, isCorner, type Layout, type Place } from '@kings-corner/rules';
import type { ComponentProps, ReactNode } from 'react';
import { Crown } from '../../cards/emblems.tsx';
import type { Piece } from '../../cards/identity.ts';
import { cardName } from '../../words/cards.ts';
import { Slots } from './slots.tsx';

/** How a chosen card or pile would go to a place. */
export type Fit = 'on' | 'under';

interface PlaceProps extends ComponentProps<'button'> {
  layout: Layout;
  place: Place;
  fit?: Fit;
  pieces: readonly Piece[];
}

function description(layout: Layout, place: Place, fit: Fit | undefined): string {
  const [base = '', ...rest] = layout[place].map(cardName);
  const empty = isCorner(place) ? 'corner' : 'gap';
  const filled = rest.length > 0 ? 'run' : 'card';
  const holds = isCompleteCorner(layout, place) ? 'complete' : base ? filled : empty;
  const title = t('table.placeTitle', { place });
  return t('table.place', { title, holds, base, top: rest.at(-1) ?? '', fit: fit ?? 'other' });
}

export function PlaceButton({
  layout,
  place,
  fit,
  pieces,
  className,
  ...rest
}: PlaceProps): ReactNode {
  const pile = layout[place];
  return (
    <button
      type="button"
      className={`place ${className ?? ''}`}
      data-place={place}
      data-corner={isCorner(place) || undefined}
      data-fit={fit}
      aria-label={description(layout, place, fit)}
      aria-description={pieces.some(({ isFresh }) => isFresh) ? t('table.changed') : undefined}
      {...rest}
    >
      <span className="pile">
        {fit === 'under' && <span className="under-tab">{t('table.under')}</span>}
        {pile.length === 0 && <span className="empty-place">{isCorner(place) && <Crown />}</span>}
        <Slots pieces={pieces} />
        {isCompleteCorner(layout, place) && (
          <span className="complete-seal">{t('table.complete')}</span>
        )}
      </span>
    </button>
  );
}

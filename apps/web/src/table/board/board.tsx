import { t } from '@kings-corner/messages';
import type { Place, View } from '@kings-corner/rules';
import { type ComponentProps, Fragment, type KeyboardEvent, type ReactNode } from 'react';
import { CardBack } from '../../cards/card.tsx';
import type { Pieces } from '../../cards/identity.ts';
import { PlaceButton } from './place.tsx';
import './board.css';

const GRID = ['NW', 'N', 'NE', 'W', null, 'E', 'SW', 'S', 'SE'] as const;
const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -3,
  ArrowDown: 3,
};

export function focusPlace(place: Place): void {
  document.querySelector<HTMLElement>(`main [data-place="${place}"]`)?.focus();
}

function moveFocus(event: KeyboardEvent<HTMLElement>, from: number): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const next = GRID[from + step] === null ? GRID[from + 2 * step] : GRID[from + step];
  event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus();
}

function Center({ view }: { view: View }): ReactNode {
  const { stockSize, pot, rules } = view;
  return (
    <div className="center">
      <span
        className="stock"
        data-anchor="stock"
        role="img"
        aria-label={t('table.stock', { count: stockSize })}
      >
        {stockSize > 0 ? <CardBack /> : <span className="empty-place" />}
        <b>{stockSize}</b>
      </span>
      {rules.scoring === 'chips' && (
        <span
          className="pot"
          data-anchor="pot"
          role="img"
          aria-label={t('table.pot', { count: pot })}
        >
          <span className="chip" />
          <b>{pot}</b>
          <small>{t('table.potWord')}</small>
        </span>
      )}
    </div>
  );
}

interface BoardProps {
  view: View;
  piles: Pieces['piles'];
  /** The board knows no rules: it is told how each place looks and what a touch on it does. */
  placeProps: (place: Place) => Partial<ComponentProps<typeof PlaceButton>>;
}

export function Board({ view, piles, placeProps }: BoardProps): ReactNode {
  return (
    <section className="board" aria-label={t('table.piles')}>
      <div className="board-grid">
        {GRID.map((place, index) => (
          <Fragment key={place}>
            {place ? (
              <PlaceButton
                layout={view.layout}
                place={place}
                pieces={piles[place]}
                onKeyDown={(event) => moveFocus(event, index)}
                {...placeProps(place)}
              />
            ) : (
              <Center view={view} />
            )}
          </Fragment>
        ))}
      </div>
    </section>
  );
}

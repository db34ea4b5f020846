import type { Place, View } from '@kings-corner/rules';
import { type ComponentProps, Fragment, type KeyboardEvent, type ReactNode } from 'react';
import { CardBack } from '../../cards/card.tsx';
import { counted } from '../../words/grammar.ts';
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
        aria-label={`Stock: ${counted(stockSize, 'card')}`}
      >
        {stockSize > 0 ? <CardBack /> : <span className="empty-place" />}
        <b>{stockSize}</b>
      </span>
      {rules.scoring === 'chips' && (
        <span
          className="pot"
          data-anchor="pot"
          role="img"
          aria-label={`Pot: ${counted(pot, 'chip')}`}
        >
          <span className="chip" />
          <b>{pot}</b>
          <small>pot</small>
        </span>
      )}
    </div>
  );
}

interface BoardProps {
  view: View;
  /** The board knows no rules: it is told how each place looks and what a touch on it does. */
  placeProps: (place: Place) => Partial<ComponentProps<typeof PlaceButton>>;
}

export function Board({ view, placeProps }: BoardProps): ReactNode {
  return (
    <section className="board" aria-label="The piles">
      <div className="board-grid">
        {GRID.map((place, index) => (
          <Fragment key={place}>
            {place ? (
              <PlaceButton
                layout={view.layout}
                place={place}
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

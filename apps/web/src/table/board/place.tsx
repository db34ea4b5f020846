import { isCompleteCorner, isCorner, type Layout, type Place } from '@kings-corner/rules';
import type { ComponentProps, ReactNode } from 'react';
import { Crown } from '../../cards/emblems.tsx';
import { cardName, PLACE_NAMES } from '../../words/cards.ts';
import { capitalized } from '../../words/grammar.ts';
import { Slots } from './slots.tsx';

/** How a chosen card or pile would go to a place. */
export type Fit = 'on' | 'under';

interface PlaceProps extends ComponentProps<'button'> {
  layout: Layout;
  place: Place;
  fit?: Fit;
  fresh?: ReadonlySet<string>;
}

function contents(layout: Layout, place: Place): string {
  const [base, ...rest] = layout[place];
  const top = rest.at(-1);
  if (!base) return isCorner(place) ? 'empty, for a king' : 'a gap, for any card';
  if (isCompleteCorner(layout, place)) return 'complete';
  return top ? `${cardName(base)} down to ${cardName(top)}` : cardName(base);
}

const FIT_WORDS: Record<Fit, string> = { on: ', fits here', under: ', fits under' };

export function PlaceButton({ layout, place, fit, fresh, ...rest }: PlaceProps): ReactNode {
  const pile = layout[place];
  const name = `${capitalized(PLACE_NAMES[place])}: ${contents(layout, place)}`;
  return (
    <button
      type="button"
      className="place"
      data-place={place}
      data-corner={isCorner(place) || undefined}
      data-fit={fit}
      aria-label={name + (fit ? FIT_WORDS[fit] : '')}
      aria-description={
        pile.some((face) => fresh?.has(face)) ? 'changed since your turn' : undefined
      }
      {...rest}
    >
      <span className="pile">
        {fit === 'under' && <span className="under-tab">under</span>}
        {pile.length === 0 && <span className="empty-place">{isCorner(place) && <Crown />}</span>}
        <Slots cards={pile} fresh={fresh} />
        {isCompleteCorner(layout, place) && <span className="complete-seal">Complete</span>}
      </span>
    </button>
  );
}

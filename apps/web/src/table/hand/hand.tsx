import { t } from '@kings-corner/messages';
import type { Card } from '@kings-corner/rules';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useMedia, useSize } from '../../browser/hooks.ts';
import { PlayingCard } from '../../cards/card.tsx';
import type { Piece } from '../../cards/identity.ts';
import { usePreferences } from '../../memory/preferences.ts';
import { cardName } from '../../words/cards.ts';
import { handGeometry } from './geometry.ts';
import type { HandOrder } from './order.ts';
import './hand.css';

const FINGER_PX = 44;
const TIGHT_PX = 33;

/** Puts the focus on the card that the hand's one tab stop is at. */
export function focusHand(): void {
  document.querySelector<HTMLElement>('.hand [tabindex="0"]')?.focus();
}

/** The button that led to a deal is gone with it, so a keyboard's focus goes to the new hand. */
export function useFocusAtDeal(deal: string): void {
  useEffect(() => {
    // On a page that nobody has touched, the focus ring would look like a chosen card.
    const isInUse = navigator.userActivation?.hasBeenActive;
    if (deal && isInUse && document.activeElement === document.body) focusHand();
  }, [deal]);
}

interface HandProps {
  seat: number;
  order: HandOrder;
  cardProps: (held: Piece<Card>) => ComponentProps<'button'>;
}

export function Hand({ seat, order, cardProps }: HandProps): ReactNode {
  const { cards } = order;
  const frame = useRef<HTMLFieldSetElement>(null);
  const size = useSize(frame);
  const indexShare = usePreferences(({ largeCards }) => (largeCards ? 0.6 : 0.46));
  const leastStep = useMedia('(orientation: portrait) and (min-width: 340px)')
    ? FINGER_PX
    : TIGHT_PX;
  const { rows, columns, card, step, rowStep, scrolls } = handGeometry(cards.length, {
    ...size,
    leastStep,
    indexShare,
  });
  const [visited, setVisited] = useState(0);
  const tabStop = Math.min(visited, cards.length - 1);

  function onKeyDown(event: KeyboardEvent, { id }: Piece<Card>, index: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: 0,
      End: cards.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined || !cards[target]) return;
    event.preventDefault();
    setVisited(target);
    if (event.shiftKey) order.moveTo(id, target);
    else frame.current?.querySelectorAll('button')[target]?.focus();
  }

  return (
    <fieldset
      ref={frame}
      className="hand"
      aria-label={t('table.hand')}
      aria-description={t('table.handKeys')}
      data-seat={seat}
      data-rows={rows}
      data-scrolls={scrolls || undefined}
    >
      <div
        style={{
          fontSize: card,
          '--columns': columns,
          '--step': `${step}px`,
          '--row-step': `${rowStep}px`,
        }}
      >
        {cards.map((held, index) => (
          <button
            key={held.id}
            data-id={held.id}
            type="button"
            className="slot"
            data-card={held.card}
            aria-label={cardName(held.card)}
            tabIndex={index === tabStop ? 0 : -1}
            onFocus={() => setVisited(index)}
            onKeyDown={(event) => onKeyDown(event, held, index)}
            {...cardProps(held)}
          >
            <PlayingCard card={held.card} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

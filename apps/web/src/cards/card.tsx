import { listed, t } from '@kings-corner/messages';
import { type Card, colorOf, type Face, JOKER } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import { cardName, rankIndex, suitOf } from '../words/cards.ts';
import { Headwear, Pip, type Wearer } from './emblems.tsx';
import './card.css';

const COURT = ['K', 'Q', 'J'] as const;

/** A card is one em wide, so its holder sizes it. Its holder also names it for screen readers. */
export const PlayingCard = memo(function PlayingCard({ card }: { card: Card | Face }): ReactNode {
  const suit = suitOf(card);
  const index = card === JOKER ? null : rankIndex(card);
  const wearer: Wearer | undefined = suit ? COURT.find((court) => court === index) : 'jester';
  return (
    <span className="card" data-color={card === JOKER ? 'wild' : colorOf(card)} aria-hidden="true">
      <span className="card-index">
        {index && (
          <span className="card-rank" data-rank={index}>
            {index}
          </span>
        )}
        <Pip suit={suit} />
        {!index && <span className="card-joker">{t('cards.jokerWord')}</span>}
      </span>
      <span className={wearer ? 'card-court' : 'card-pip'} data-wearer={wearer}>
        {wearer && <Headwear of={wearer} />}
        <Pip suit={suit} />
      </span>
    </span>
  );
});

export function CardBack(): ReactNode {
  return <span className="card card-back" />;
}

/** Cards side by side, each with its index showing. */
export function CardRow({ cards }: { cards: readonly (Card | Face)[] }): ReactNode {
  return (
    <span
      className="card-row"
      role="img"
      aria-label={listed(cards.map(cardName)) || t('cards.none')}
    >
      {cards.map((card, index) => (
        <PlayingCard key={index} card={card} />
      ))}
    </span>
  );
}

/** An ornament. */
export function CardFan({ cards }: { cards: readonly Face[] }): ReactNode {
  return (
    <div className="card-fan">
      {cards.map((card, index) => (
        <span key={card} style={{ '--offset': index - (cards.length - 1) / 2 }}>
          <PlayingCard card={card} />
        </span>
      ))}
    </div>
  );
}

import { listed, t } from '@kings-corner/messages';
import { ACE, type Card, colorOf, type Face, JOKER, rankOf } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import { useLanguageTag } from '../browser/hooks.ts';
import { cardName, rankIndex, suitOf } from '../words/cards.ts';
import { JestersCap, Pip, Pips } from './emblems.tsx';
import './card.css';
import './courts.css';

const JACK = 11;

/** The side of a card that shows when another lies on it. */
export type Edge = 'top' | 'right' | 'bottom' | 'left';

function inkOf(card: Card | Face): string {
  return card === JOKER ? 'wild' : colorOf(card);
}

function Index({ card }: { card: Card | Face }): ReactNode {
  const rank = card !== JOKER && rankIndex(card);
  return (
    <>
      {rank && (
        <span className="card-rank" data-wide={rank.length > 1 || undefined}>
          {rank}
        </span>
      )}
      <Pip suit={suitOf(card)} />
    </>
  );
}

function Picture({ card, countsPips }: { card: Card | Face; countsPips?: boolean }): ReactNode {
  const suit = suitOf(card);
  if (!suit || card === JOKER) {
    return (
      <span className="card-frame card-jester">
        <JestersCap />
        <span>{t('cards.jokerWord')}</span>
      </span>
    );
  }
  const rank = rankOf(card);
  if (rank >= JACK) return <span className="card-frame card-court" data-court={card} />;
  const isCounted = countsPips && rank !== ACE;
  return (
    <span className={isCounted ? 'card-frame' : 'card-pip'}>
      {isCounted ? <Pips suit={suit} rank={rank} /> : <Pip suit={suit} />}
    </span>
  );
}

interface CardProps {
  card: Card | Face;
  /** Whether the card is large enough for a seven to have seven pips. */
  countsPips?: boolean;
  /** A covered card repeats its index along this edge, which is `--shown` wide. */
  edge?: Edge;
  /** Nothing but the edge can be seen, so nothing else is drawn. */
  isBuried?: boolean;
}

/** A card is one em wide, so its holder sizes it. Its holder also names it for screen readers. */
export const PlayingCard = memo(function PlayingCard({
  card,
  countsPips,
  edge,
  isBuried,
}: CardProps): ReactNode {
  return (
    <span className="card" data-color={inkOf(card)} aria-hidden="true" translate="no">
      {!isBuried && (
        <>
          <span className="card-index">
            <Index card={card} />
          </span>
          <Picture card={card} countsPips={countsPips} />
        </>
      )}
      {edge && (
        <span className="card-edge" data-edge={edge}>
          <Index card={card} />
        </span>
      )}
    </span>
  );
});

export function CardBack(): ReactNode {
  return <span className="card card-back" />;
}

/** A card as a symbol in a line of text. */
export function CardSymbol({ card }: { card: Card | Face }): ReactNode {
  return (
    <span className="card-symbol" data-color={inkOf(card)} aria-hidden="true" translate="no">
      <Index card={card} />
    </span>
  );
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
        <PlayingCard
          key={index}
          card={card}
          edge={index < cards.length - 1 ? 'left' : undefined}
          isBuried={index < cards.length - 1}
        />
      ))}
    </span>
  );
}

/** An ornament. Cards cache their letters, so a change of language remounts them. */
export function CardFan({ cards }: { cards: readonly Face[] }): ReactNode {
  return (
    <div key={useLanguageTag()} className="card-fan">
      {cards.map((card, index) => (
        <span key={card} style={{ '--offset': index - (cards.length - 1) / 2 }}>
          <PlayingCard card={card} />
        </span>
      ))}
    </div>
  );
}

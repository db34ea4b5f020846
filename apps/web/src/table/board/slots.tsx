import type { Card, Face } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { keyed, PlayingCard } from '../../cards/card.tsx';
import './pile.css';

interface SlotsProps {
  cards: readonly (Card | Face)[];
  fresh?: ReadonlySet<string>;
}

/** A slot stays where the layout puts it, while the card in it may be on its way there. */
export function Slots({ cards, fresh }: SlotsProps): ReactNode {
  return keyed(cards).map(({ key, card }, index) => (
    <span
      key={key}
      className="slot"
      style={{ '--count': cards.length, '--depth': cards.length - 1 - index }}
      data-card={card}
      data-fresh={fresh?.has(card) || undefined}
    >
      <PlayingCard card={card} />
    </span>
  ));
}

import type { ReactNode } from 'react';
import { PlayingCard } from '../../cards/card.tsx';
import type { Piece } from '../../cards/identity.ts';
import './pile.css';

/** A slot stays where the layout puts it, while the card in it may be on its way there. */
export function Slots({ pieces }: { pieces: readonly Piece[] }): ReactNode {
  return pieces.map(({ id, card, isFresh }, index) => (
    <span
      key={id}
      className="slot"
      style={{ '--count': pieces.length, '--depth': pieces.length - 1 - index }}
      data-id={id}
      data-card={card}
      data-fresh={isFresh || undefined}
    >
      <PlayingCard card={card} />
    </span>
  ));
}

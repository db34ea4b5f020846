import { range, SUITS } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Pip } from '../../base/cards/emblems.tsx';

const PIECES = 36;
/** Multiples of these spread evenly between 0 and 1, so no random numbers are needed. */
const SCATTER = { across: 0.618, time: 0.414 };

export function Confetti(): ReactNode {
  return (
    <div className="confetti">
      {range(PIECES).map((piece) => (
        <i
          key={piece}
          style={{ '--across': (piece * SCATTER.across) % 1, '--time': (piece * SCATTER.time) % 1 }}
        >
          <Pip suit={SUITS[piece % SUITS.length] ?? null} />
        </i>
      ))}
    </div>
  );
}

import { type ReactNode, useEffect, useRef } from 'react';
import type { Pieces } from '../../cards/identity.ts';
import { Slots } from '../board/slots.tsx';
import type { Selection } from './turn.ts';
import type { Dragged } from './use-drag.ts';

/** The cards under a dragging finger. They follow it without a render. */
export function Ghost({
  dragged,
  piles,
}: {
  dragged: Dragged<Selection>;
  piles: Pieces['piles'];
}): ReactNode {
  const { item, from, fontSize } = dragged;
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const follow = ({ isPrimary, clientX, clientY }: PointerEvent): void => {
      if (isPrimary) ref.current?.style.setProperty('translate', `${clientX}px ${clientY}px`);
    };
    addEventListener('pointermove', follow);
    return () => removeEventListener('pointermove', follow);
  }, []);

  return (
    <div ref={ref} className="ghost" style={{ fontSize, translate: `${from.x}px ${from.y}px` }}>
      <span className="pile">
        <Slots pieces={'from' in item ? piles[item.from] : [{ ...item, isFresh: false }]} />
      </span>
    </div>
  );
}

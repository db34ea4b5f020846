import { type ReactNode, use, useLayoutEffect, useRef } from 'react';
import { CardRow } from '../../../base/cards/card.tsx';
import type { Pieces } from '../../../base/cards/pieces.ts';
import { Stage } from '../../../parts/motion/motion.tsx';
import type { Selection } from './turn.ts';
import type { Dragged } from './use-drag.ts';

interface GhostProps {
  dragged: Dragged<Selection>;
  piles: Pieces['piles'];
}

/** The cards under a dragging finger. They follow it without a render. */
export function Ghost({ dragged: { item, from, width }, piles }: GhostProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const flights = use(Stage)?.flights;
  const { current: carried } = useRef('from' in item ? piles[item.from] : [item]);

  useLayoutEffect(() => {
    let at = from;
    const follow = ({ isPrimary, clientX: x, clientY: y }: PointerEvent): void => {
      if (!isPrimary) return;
      at = { x, y };
      ref.current?.style.setProperty('translate', `${x}px ${y}px`);
    };
    addEventListener('pointermove', follow);
    return () => {
      removeEventListener('pointermove', follow);
      for (const { id } of carried) flights?.drop(id, { ...at, angle: 3, width });
    };
  }, [flights, carried, from, width]);

  return (
    <div
      ref={ref}
      className="ghost"
      style={{ fontSize: width, translate: `${from.x}px ${from.y}px` }}
      aria-hidden="true"
    >
      <CardRow cards={carried.map(({ card }) => card)} />
    </div>
  );
}

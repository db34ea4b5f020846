import {
  type PointerEvent as ReactPointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { distance, type Point } from '../../../parts/motion/geometry.ts';

/** Cards follow a finger once it has moved this far. */
const SLOP_PX = 10;
/** A finger that lifts this near to where it landed was tapping, and slid. */
const SLIDE_PX = 30;

export interface Dragged<Item> {
  readonly item: Item;
  readonly from: Point;
  /** Of the cards that were picked up. */
  readonly width: number;
}

export interface Drag<Item> {
  readonly dragged: Dragged<Item> | null;
  press(event: ReactPointerEvent<HTMLElement>, item: Item): void;
}

/** The first finger, or the main button of a mouse. */
export function isMainPress({ isPrimary, button }: ReactPointerEvent): boolean {
  return isPrimary && button === 0;
}

/** The click that follows a drag's release is no tap. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}

interface DragHandlers<Item> {
  /** Says whether the item comes away. */
  onStart(item: Item): boolean;
  /** Gets no point if the drag was called off, and is not called after a tap that slid. */
  onEnd(item: Item, at: Point | null): void;
}

/** Follows one pointer, of mouse or finger. */
export function useDrag<Item>({ onStart, onEnd }: DragHandlers<Item>): Drag<Item> {
  const [dragged, setDragged] = useState<Dragged<Item> | null>(null);
  const held = useRef<(Dragged<Item> & { pointerId: number; moving: boolean }) | null>(null);

  const follow = useEffectEvent((event: PointerEvent): void => {
    const grip = held.current;
    if (grip?.pointerId !== event.pointerId) return;
    const at = { x: event.clientX, y: event.clientY };
    if (event.type !== 'pointermove') {
      held.current = null;
      if (!grip.moving) return;
      swallowClick();
      setDragged(null);
      if (event.type === 'pointercancel') onEnd(grip.item, null);
      else if (distance(at, grip.from) > SLIDE_PX) onEnd(grip.item, at);
    } else if (!grip.moving && distance(at, grip.from) > SLOP_PX) {
      grip.moving = true;
      if (onStart(grip.item)) setDragged({ ...grip, from: at });
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return {
    dragged,
    press(event, item) {
      if (!isMainPress(event) || held.current?.moving) return;
      const { pointerId, clientX, clientY, currentTarget } = event;
      const width = Number.parseFloat(getComputedStyle(currentTarget).fontSize);
      held.current = { item, pointerId, from: { x: clientX, y: clientY }, width, moving: false };
    },
  };
}

// Written here, like the cards' motion, because a library would not fit the page's size budget.
import {
  type PointerEvent as ReactPointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { SHAKE_PX } from '../../../base/browser/shaky-tap.ts';
import { distance, type Point } from '../../../parts/motion/geometry.ts';

/** Cards follow a finger once it has moved this far. */
const SLOP_PX = 10;
/** A finger that lifts this near to where it landed was tapping, and slid. */
const SLIDE_PX = 30;
/** In card widths: the least that a deliberate drag travels. */
const LEAST_TRAVEL = 0.75;

const POINTER_EVENTS = ['pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const;

export interface Dragged<Item> {
  readonly item: Item;
  readonly from: Point;
  /** Of the cards that were picked up. */
  readonly width: number;
}

export interface Drop {
  readonly at: Point;
  /** False for a slip, and for something that was taken away and brought back. */
  readonly isDeliberate: boolean;
}

interface Grip<Item> extends Dragged<Item> {
  readonly pointerId: number;
  moving: boolean;
  farthest: number;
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

interface DragOptions<Item> {
  /** In Easy view a shaky finger starts no drag. */
  isEasy: boolean;
  /** Says whether the item comes away. */
  onStart(item: Item): boolean;
  /** Gets null if the drag was called off, and is not called after a tap that slid. */
  onEnd(item: Item, drop: Drop | null): void;
}

/** Follows one pointer, of mouse or finger. */
export function useDrag<Item>({ isEasy, onStart, onEnd }: DragOptions<Item>): Drag<Item> {
  const [dragged, setDragged] = useState<Dragged<Item> | null>(null);
  const held = useRef<Grip<Item> | null>(null);

  const letGo = useEffectEvent((at?: Point): void => {
    const grip = held.current;
    held.current = null;
    if (!grip?.moving) return;
    setDragged(null);
    if (!at) {
      onEnd(grip.item, null);
      return;
    }
    swallowClick();
    const travel = distance(at, grip.from);
    const isDeliberate = travel > Math.max(grip.width * LEAST_TRAVEL, grip.farthest / 2);
    if (travel > SLIDE_PX) onEnd(grip.item, { at, isDeliberate });
  });

  function moveTo(grip: Grip<Item>, at: Point): void {
    grip.farthest = Math.max(grip.farthest, distance(at, grip.from));
    if (grip.moving || grip.farthest <= (isEasy ? SHAKE_PX : SLOP_PX)) return;
    grip.moving = true;
    if (onStart(grip.item)) setDragged({ ...grip, from: at });
  }

  const follow = useEffectEvent((event: PointerEvent): void => {
    const grip = held.current;
    if (grip?.pointerId !== event.pointerId) return;
    const at = { x: event.clientX, y: event.clientY };
    // A mouse that moves with its button up was released where the page could not see it.
    if (event.type === 'pointermove' && event.buttons & 1) moveTo(grip, at);
    else letGo(event.type === 'pointerup' ? at : undefined);
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const callOff = (): void => letGo();
    for (const type of POINTER_EVENTS) addEventListener(type, follow, options);
    addEventListener('blur', callOff, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && callOff(), options);
    document.addEventListener('visibilitychange', callOff, options);
    // A new first finger means that the last one has gone.
    addEventListener('pointerdown', ({ isPrimary }) => isPrimary && callOff(), {
      ...options,
      capture: true,
    });
    return () => listening.abort();
  }, []);

  return {
    dragged,
    press(event, item) {
      // Where the table scrolls, a finger that moves is scrolling it.
      const isSwipe =
        event.pointerType !== 'mouse' && event.currentTarget.closest('[data-scrolls]');
      if (isSwipe || !isMainPress(event)) return;
      const { pointerId, clientX: x, clientY: y, currentTarget } = event;
      const width = Number.parseFloat(getComputedStyle(currentTarget).fontSize);
      held.current = { item, pointerId, from: { x, y }, width, moving: false, farthest: 0 };
    },
  };
}

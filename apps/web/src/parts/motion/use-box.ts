import { type RefObject, useEffect, useState } from 'react';
import type { Box } from './geometry.ts';

function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Where an element is: measured when it or the window changes size, and never for a move. */
export function useBox(ref: RefObject<HTMLElement | null>): Box | null {
  const [box, setBox] = useState<Box | null>(null);
  useEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { x, y } = element.getBoundingClientRect();
      const now = { x, y, width: element.clientWidth, height: element.clientHeight };
      setBox((was) => (was && isSameBox(was, now) ? was : now));
    });
    observer.observe(element);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [ref]);
  return box;
}

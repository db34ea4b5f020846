import { type RefObject, useEffect, useState } from 'react';

/** Whether zoom or large text has made an element taller than what the screen shows. */
export function useScrolls(ref: RefObject<HTMLElement | null>): boolean {
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => {
    const [element, screen] = [ref.current, window.visualViewport];
    if (!element || !screen) return undefined;
    const measure = (): void => setScrolls(element.offsetHeight > screen.height + 1);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    screen.addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      screen.removeEventListener('resize', measure);
    };
  }, [ref]);
  return scrolls;
}

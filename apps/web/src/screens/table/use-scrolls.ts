import { type RefObject, useLayoutEffect, useState } from 'react';

/** The buttons are at the bottom, so scroll toward them, as far as the piles or the result allow. */
function showButtons(table: HTMLElement): void {
  const needed = table.querySelector('.round-end') ?? table.querySelector('.board');
  const spare = needed?.getBoundingClientRect().top ?? 0;
  const hidden = table.getBoundingClientRect().bottom - innerHeight;
  scrollBy(0, Math.max(0, Math.min(spare, hidden)));
}

/** Whether zoom or large text has made the table taller than what the screen shows. */
export function useScrolls(ref: RefObject<HTMLElement | null>): boolean {
  const [scrolls, setScrolls] = useState(false);
  // Observers are called in the order made, and the cards must be measured after the scroll.
  useLayoutEffect(() => {
    const [element, screen] = [ref.current, window.visualViewport];
    if (!element || !screen) return undefined;
    const measure = (): void => setScrolls(element.offsetHeight > screen.height + 1);
    const observer = new ResizeObserver(() => {
      measure();
      showButtons(element);
    });
    observer.observe(element);
    screen.addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      screen.removeEventListener('resize', measure);
    };
  }, [ref]);
  return scrolls;
}

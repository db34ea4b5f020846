// Takes the page over from its HTML, and from early.ts.
import { type ReactNode, useEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { useIsPrerendered } from '../base/browser/hydration.ts';

export function isPrerenderShown(): boolean {
  return document.querySelector('[data-arrival=new] #root > *') !== null;
}

/** The HTML holds only its own styles, and preloads the rest. Vite's own server has no such link. */
export function applyStyleSheet(): Promise<unknown> {
  const preload = document.querySelector<HTMLLinkElement>('link[as=style]');
  if (!preload) return Promise.resolve();
  const link = document.createElement('link');
  return new Promise((onload, onerror) => {
    const { href, crossOrigin } = preload;
    Object.assign(link, { rel: 'stylesheet', href, crossOrigin, onload, onerror });
    document.head.append(link);
  }).then(() => preload.remove());
}

function endArrival(): void {
  delete document.documentElement.dataset.arrival;
  for (const notice of document.querySelectorAll('.not-loaded, .too-old')) notice.remove();
}

/** Repeats the press that early.ts held, after the render that takes in what was typed. */
function Hydration({ children }: { children: ReactNode }): ReactNode {
  const isPrerendered = useIsPrerendered();
  useEffect(() => {
    if (isPrerendered) return;
    endArrival();
    const pressed = document.querySelector<HTMLElement>('[aria-busy]');
    pressed?.removeAttribute('aria-busy');
    pressed?.click();
  }, [isPrerendered]);
  return children;
}

export function mount(app: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) return;
  if (isPrerenderShown()) {
    hydrateRoot(root, <Hydration>{app}</Hydration>);
    return;
  }
  root.replaceChildren();
  endArrival();
  createRoot(root).render(app);
}

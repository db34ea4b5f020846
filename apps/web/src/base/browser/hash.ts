import { useSyncExternalStore } from 'react';

function watchHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** What follows the # in the address. */
export function useHash(): string {
  return useSyncExternalStore(watchHash, () => location.hash.slice(1));
}

export function replaceHash(hash: string): void {
  const url = new URL(location.href);
  url.hash = hash;
  history.replaceState(history.state, '', url);
  // The history's own methods announce nothing.
  dispatchEvent(new HashChangeEvent('hashchange'));
}

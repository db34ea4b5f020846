// Back closes the top dialog. While any is open, the history has one extra entry.
import { useEffect, useEffectEvent } from 'react';

const COVERED = 'covered';

/** How to close each thing that lies over the page, the topmost last. */
const closers: (() => void)[] = [];
/** `history.back()` takes a moment, and nothing else may change the history until it is done. */
let afterGoingBack: (() => void)[] | null = null;

function matchHistory(): void {
  if (afterGoingBack) return;
  const hasEntry = history.state === COVERED;
  if (closers.length > 0 && !hasEntry) history.pushState(COVERED, '');
  if (closers.length === 0 && hasEntry) {
    afterGoingBack = [];
    history.back();
  }
}

/** Deferred, so that a sheet that replaces another reuses its entry. */
function matchHistorySoon(): void {
  setTimeout(matchHistory);
}

export function handleBackButton(): void {
  addEventListener('popstate', () => {
    const waiting = afterGoingBack;
    afterGoingBack = null;
    if (waiting) for (const step of waiting) step();
    else closers.at(-1)?.();
    matchHistorySoon();
  });
  // A reload closes any sheet, but leaves its entry in the history.
  matchHistorySoon();
}

/** Adds an address to the history, in place of the entry of any sheet, and then calls `then`. */
export function pushAddress(url: URL, then: () => void): void {
  if (afterGoingBack) {
    afterGoingBack.push(() => pushAddress(url, then));
    return;
  }
  if (history.state === COVERED) history.replaceState(null, '', url);
  else history.pushState(null, '', url);
  then();
}

export function useBackCloses(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const closer = (): void => close();
    closers.push(closer);
    matchHistory();
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      matchHistorySoon();
    };
  }, []);
}

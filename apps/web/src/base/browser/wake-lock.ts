import { useEffect } from 'react';

/** Keeps the screen on. A hidden page loses the lock, and WebKit grants one only just after a tap. */
export function useWakeLock(isWanted = true): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const request = (): void => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request().catch(() => null),
      );
    };
    const listening = new AbortController();
    for (const event of ['visibilitychange', 'pointerup', 'click'])
      document.addEventListener(event, request, { signal: listening.signal });
    request();
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}

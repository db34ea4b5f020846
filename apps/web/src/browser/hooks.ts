import { t } from '@kings-corner/messages';
import { type RefObject, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  return useSyncExternalStore(
    (onChange) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    () => matchMedia(query).matches,
  );
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function useSize(ref: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

/** Whether `key` has stayed the same for this long. */
export function useElapsed(key: unknown, ms: number): boolean {
  const [elapsed, setElapsed] = useState<{ key: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed({ key }), ms);
    return () => {
      clearTimeout(timer);
      setElapsed(null);
    };
  }, [key, ms]);
  return elapsed !== null && elapsed.key === key;
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? t('ui.documentTitle', { title }) : t('ui.appName');
  }, [title]);
}

/** Keeps the screen on. A browser drops the lock whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock.then((held) => held?.release());
    };
  }, []);
}

import { currentLanguage, type LanguageTag, t } from '@kings-corner/messages';
import { useCallback, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { watchLanguage } from '../words/language.ts';

export function useLanguageTag(): LanguageTag {
  const read = (): LanguageTag => currentLanguage().tag;
  return useSyncExternalStore(watchLanguage, read, read);
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const watch = useCallback(
    (onChange: () => void) => {
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [media],
  );
  return useSyncExternalStore(watch, () => media.matches);
}

export function watchVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

export function useIsHidden(): boolean {
  return useSyncExternalStore(
    watchVisibility,
    () => document.hidden,
    () => false,
  );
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

const useTitleCount = create(() => ({ count: 0 }));

/** Puts the number of games that wait for the reader before the title, while a screen knows it. */
export function useCountInTitle(count: number): void {
  useEffect(() => {
    useTitleCount.setState({ count });
    return () => useTitleCount.setState({ count: 0 });
  }, [count]);
}

export function useTitle(title: string | null): void {
  const { count } = useTitleCount();
  const named = title ? t('ui.documentTitle', { title }) : t('ui.appName');
  const whole = count > 0 ? t('ui.countedTitle', { count, title: named }) : named;
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

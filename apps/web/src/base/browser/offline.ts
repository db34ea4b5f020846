import type { LanguageTag } from '@kings-corner/messages';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useRoomState } from '../session/room.ts';
import { watchForEviction } from './eviction.ts';
import { useLanguageTag } from './hooks.ts';
import { baseUrl } from './page.ts';
import { useRoute } from './route.ts';
import { SIGN_IN_QUERY } from './sign-in.ts';

const AFTER_JOINING_MS = 3000;

/** So that a reload with no network finds the stored page. */
export function dropSignInQuery(): void {
  if (location.search !== SIGN_IN_QUERY) return;
  history.replaceState(history.state, '', location.pathname + location.hash);
}

/** Undefined on plain http, and where the browser refuses. Another language is another worker. */
export async function registerWorker(
  language: LanguageTag,
): Promise<ServiceWorkerRegistration | undefined> {
  if (!import.meta.env.PROD) return undefined;
  try {
    const script = new URL(`service-worker.js?language=${language}`, baseUrl());
    return await navigator.serviceWorker.register(script);
  } catch {
    return undefined;
  }
}

/** The language in which the page is known to open with no network. */
const useStoredLanguage = create<LanguageTag | null>(() => null);

/** The worker answers with its language once it has the whole release. */
async function storeCopy(language: LanguageTag): Promise<void> {
  const registration = await registerWorker(language);
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (!worker) return;
  navigator.serviceWorker.onmessage = ({ data }) => useStoredLanguage.setState(data, true);
  const check = (): void => {
    if (worker.state === 'activated') worker.postMessage('check');
  };
  worker.addEventListener('statechange', check);
  check();
}

export function useIsReadyOffline(): boolean {
  return useStoredLanguage() === useLanguageTag();
}

/** Caching competes for bandwidth, so it waits for `isLoaded`, and at a table until joined. */
export function useOfflineCopy(isLoaded: boolean): void {
  const language = useLanguageTag();
  const isAtTable = useRoute(({ page }) => page === 'room' || page === 'screen');
  const hasJoined = useRoomState(({ known }) => Boolean(known?.room.you));
  useEffect(() => {
    if (!isLoaded || (isAtTable && !hasJoined)) return undefined;
    const timer = setTimeout(() => storeCopy(language), isAtTable ? AFTER_JOINING_MS : 0);
    const stop = watchForEviction(() => storeCopy(language));
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [language, isLoaded, isAtTable, hasJoined]);
}

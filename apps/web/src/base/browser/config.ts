// The server's settings. A stored page, or one that stayed open, may be older than they are.
import type { PageConfig } from '@kings-corner/protocol';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useRoomState } from '../session/room.ts';
import { watchVisibility } from './hooks.ts';
import { baseUrl, type Config, pageConfig } from './page.ts';

const useFetched = create<PageConfig | null>(() => null);

/** Null if the server was not reached. */
export async function fetchConfig(): Promise<PageConfig | null> {
  const config: PageConfig | null = await fetch(new URL('api/config', baseUrl()))
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (config) useFetched.setState(config, true);
  return config;
}

/** Asks the server on mount, on coming back to the page, and after each break in the connection. */
export function useConfig(): Config {
  const isCut = useRoomState(({ status }) => status !== 'open');
  useEffect(() => {
    void fetchConfig();
    return watchVisibility(() => document.hidden || fetchConfig());
  }, [isCut]);
  return useFetched() ?? pageConfig();
}

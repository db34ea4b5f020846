import type { PageConfig } from '@kings-corner/protocol';
import * as v from 'valibot';
import { stored } from './storage.ts';

const RELOAD_GAP_MS = 60_000;

/** Where the app lives, ending in a slash. Every other address derives from it. */
export function baseUrl(): URL {
  return new URL(document.baseURI);
}

/** The server writes a relative base, which would otherwise move as the address changes. */
export function pinBase(): void {
  document.querySelector('base')?.setAttribute('href', document.baseURI);
}

export type Config = Omit<PageConfig, 'build'> & Partial<PageConfig>;

/** What the server wrote into the page, perhaps long ago. Vite's own server writes nothing. */
export function pageConfig(): Config {
  const written = document.querySelector('meta[name=kings-corner]')?.getAttribute('content');
  return {
    publicUrl: null,
    homeNetworkUrl: null,
    needsPassword: false,
    ...JSON.parse(written ?? '{}'),
  };
}

/** Only an app on an iPhone's or iPad's Home Screen has this. Its storage is not Safari's. */
export function isHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

const reloadedAt = stored('sessionStorage', 'reloaded-at', v.number(), 0);

/** Fetches the page again after the server was upgraded, unless that has just been tried. */
export function reloadOnce(): boolean {
  if (Math.abs(Date.now() - reloadedAt.read()) < RELOAD_GAP_MS) return false;
  reloadedAt.write(Date.now());
  // With storage blocked the next page could not know of this try, and would go round for ever.
  if (!reloadedAt.isSaved()) return false;
  location.reload();
  return true;
}

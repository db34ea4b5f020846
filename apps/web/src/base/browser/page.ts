import type { PageConfig } from '@kings-corner/protocol';
import * as v from 'valibot';
import { stored } from './storage.ts';

const RELOAD_GAP_MS = 60_000;

/** Where the app lives, ending in a slash. Every other address derives from it. */
export const BASE = new URL(document.baseURI);

// The server's base is relative, and would otherwise follow the address as it changes.
document.querySelector('base')?.setAttribute('href', BASE.href);

/** Vite's own server writes none into the page. */
export const CONFIG: Omit<PageConfig, 'build'> & Partial<PageConfig> = {
  publicUrl: null,
  homeNetworkUrl: null,
  needsPassword: false,
  ...JSON.parse(document.querySelector('meta[name=kings-corner]')?.getAttribute('content') ?? '{}'),
};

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

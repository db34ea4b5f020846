import type { PageConfig } from '@kings-corner/protocol';
import { pageConfigSchema } from '@kings-corner/protocol/schemas';
import * as z from 'zod/mini';
import { stored } from './storage.ts';

const RELOAD_GAP_MS = 60_000;

/** Where the app lives, ending in a slash. Every other address derives from it. */
export const BASE = new URL(document.baseURI);

// The server's base is relative, and would otherwise follow the address as it changes.
document.querySelector('base')?.setAttribute('href', BASE.href);

export const CONFIG: PageConfig = pageConfigSchema.parse(
  JSON.parse(document.querySelector('meta[name=kings-corner]')?.getAttribute('content') ?? '{}'),
);

const reloadedAt = stored('sessionStorage', 'reloaded-at', z.number(), 0);

/** Fetches the page again after the server was upgraded, unless that has just been tried. */
export function reloadOnce(): boolean {
  if (Date.now() - reloadedAt.read() < RELOAD_GAP_MS) return false;
  reloadedAt.write(Date.now());
  // With storage blocked the next page could not know of this try, and would go round for ever.
  if (!reloadedAt.isSaved()) return false;
  location.reload();
  return true;
}

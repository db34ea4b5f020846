// Getting over a part of the page that failed to download.
import { fetchConfig } from './config.ts';
import { pageConfig, reloadOnce } from './page.ts';

const RETRY_MS = 3000;
const MISSES_BEFORE_RELOAD = 3;

let isHeld = false;

/** While a reload would lose something, only the reader may ask for one. */
export function holdReloads(hasUnsavedWork: boolean): void {
  isHeld = hasUnsavedWork;
}

/** A server has only its own build's files, so after an upgrade no retry can work. */
export async function reloadIfUpgraded(): Promise<void> {
  const config = await fetchConfig();
  if (config && config.build !== pageConfig().build && !isHeld) reloadOnce();
}

/** Tries until `fetch` gives true. Returns the function that stops it. */
export function keepFetching(fetch: () => Promise<boolean>, onFetched: () => void): () => void {
  let misses = 0;
  const timer = setInterval(async () => {
    if (await fetch()) {
      clearInterval(timer);
      onFetched();
    } else if (await fetchConfig()) {
      misses += 1;
      // The server answers, so this may be a browser that remembers a failed import until a reload.
      if (misses === MISSES_BEFORE_RELOAD && !isHeld) reloadOnce();
    }
  }, RETRY_MS);
  return () => clearInterval(timer);
}

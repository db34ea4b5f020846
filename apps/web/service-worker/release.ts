// A release is stored whole or not at all, in a cache of its own, with one language.
declare const self: ServiceWorkerGlobalScope;

/** Written in by the build. `script` is the one that the page starts with. */
declare const RELEASE: {
  readonly id: string;
  readonly script: string;
  readonly files: readonly string[];
  readonly languages: Readonly<Record<string, readonly string[]>>;
};

export const BASE = self.registration.scope;

const LANGUAGE = new URLSearchParams(location.search).get('language') ?? 'en';
/** Caches belong to the origin, which other sub-paths share. */
const FAMILY = `kings-corner ${BASE} `;
const CACHE = `${FAMILY}${RELEASE.id} ${LANGUAGE}`;
const ADDRESSES = [...RELEASE.files, ...(RELEASE.languages[LANGUAGE] ?? [])].map(
  (file) => BASE + file,
);

/** If Chromium evicts a cache during a write, no cache answers until the worker is next stopped. */
const CACHE_PATIENCE_MS = 500;

function isHtml({ headers }: Response): boolean {
  return headers.get('Content-Type')?.includes('html') ?? false;
}

/** A proxy's sign-in page must never be stored in place of one of ours. */
async function storeFile(cache: Cache, address: string): Promise<void> {
  const response = await fetch(address, { redirect: 'error', priority: 'low' });
  if (!response.ok || isHtml(response)) throw new Error(`${address} was not served`);
  await cache.put(address, response);
}

async function storePage(cache: Cache): Promise<void> {
  // At this address the server sends the page with no screen in it.
  const response = await fetch(`${BASE}index.html`, { redirect: 'error' });
  const html = await response.text();
  if (!html.includes(RELEASE.script)) throw new Error('The page is not of this release');
  // It stands in at every address, where the server's relative base would be wrong.
  const page = html.replace(/<base href="[^"]*">/, () => `<base href="${BASE}">`);
  const headers = new Headers(response.headers);
  for (const name of ['Content-Encoding', 'Content-Length']) headers.delete(name);
  await cache.put(BASE, new Response(page, { headers }));
}

async function storeIfMissing(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The page, and each of its files.
  if ((await cache.keys()).length > ADDRESSES.length) return;
  try {
    await Promise.all(ADDRESSES.map((address) => storeFile(cache, address)));
    await storePage(cache);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

let storing: Promise<void> | undefined;

/** One at a time, since a failure deletes the cache. */
export function storeRelease(): Promise<void> {
  storing ??= storeIfMissing().finally(() => {
    storing = undefined;
  });
  return storing;
}

/** Stores an evicted release again, says that it is there, and renews the settings in its page. */
export async function checkRelease(onStored: (language: string) => void): Promise<void> {
  await storeRelease();
  onStored(LANGUAGE);
  await storePage(await caches.open(CACHE));
}

/** The one before this stays, for the tabs that are still running it. */
export async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

export function storedPage(): Promise<Response | undefined> {
  return caches.match(BASE, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

export function isOwnFile({ url }: Request): boolean {
  return url.startsWith(`${BASE}assets/`) || ADDRESSES.includes(url);
}

/** An asset's name holds the hash of its content, so any release's copy will do. */
export async function fetchFile(request: Request): Promise<Response> {
  const cacheName = ADDRESSES.includes(request.url) ? CACHE : undefined;
  const stored = caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
  const overdue = new Promise<undefined>((resolve) => setTimeout(resolve, CACHE_PATIENCE_MS));
  const prompt = await Promise.race([stored, overdue]);
  return prompt ?? fetch(request).catch(async () => (await stored) ?? Response.error());
}

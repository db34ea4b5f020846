// The network is always asked first, so that a new release or a proxy's sign-in is never hidden.
import { isTablePath, parseRoute } from '@kings-corner/protocol';
import { SIGN_IN_QUERY } from '../src/base/browser/sign-in.ts';
import { BASE, storedPage } from './release.ts';

/** How long a page that can do without the server waits for it, as on a train. */
const PATIENCE_MS = 3000;

function pathOf({ url }: Request): string {
  return new URL(url).pathname.slice(new URL(BASE).pathname.length);
}

/** Never anything under `api/`: Safari cuts short a cookie that a worker's request renews. */
export function isOwnPage(request: Request): boolean {
  const isSigningIn = new URL(request.url).search === SIGN_IN_QUERY;
  return (
    request.mode === 'navigate' && !isSigningIn && parseRoute(pathOf(request)).page !== 'not-found'
  );
}

async function fromNetwork(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  // Not every browser asks for a password on behalf of a service worker.
  if (response.status === 401) return Response.redirect(new URL(SIGN_IN_QUERY, request.url));
  const isServerGone = response.type === 'error' || response.status >= 500;
  return (isServerGone && (await storedPage())) || response;
}

export function answerNavigation(request: Request): Promise<Response> {
  const fresh = fromNetwork(request);
  if (isTablePath(pathOf(request))) return fresh;
  const overdue = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([fresh, overdue.then(async () => (await storedPage()) ?? fresh)]);
}

import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';

function hostOf(url: string): string | null {
  return URL.canParse(url) ? new URL(url).host : null;
}

/** Polling by script tag, which any page can do without sending its origin. */
export function isJsonp({ url = '' }: IncomingMessage): boolean {
  return new URLSearchParams(url.slice(url.indexOf('?'))).has('j');
}

/**
 * Whether a request was made by this server's own page, or by a program that is no page at all.
 * A foreign page can set none of these headers, so they count even without `TRUST_PROXY`.
 */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: URL | null): boolean {
  const { origin, host } = headers;
  if (origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const forwarded = String(headers['x-forwarded-host'] ?? '').split(',')[0];
  const asked = [host, forwarded?.trim()].map((name) => hostOf(`${page.protocol}//${name}`));
  return page.origin === publicUrl?.origin || asked.includes(page.host);
}

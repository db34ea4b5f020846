import type { PageConfig } from '@kings-corner/protocol';

const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
const PRIVATE =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+|\[f[cde].+|.+\.(local|lan|home\.arpa)|[^.:]+)$/;

export type Reach = 'this-device' | 'home-network' | 'anywhere';

export function reachOf(url: string): Reach {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'this-device';
  return PRIVATE.test(hostname) ? 'home-network' : 'anywhere';
}

/** The address at which other people can reach this server, as far as anyone knows. */
export function sharedBase(
  config: Pick<PageConfig, 'publicUrl' | 'homeNetworkUrl'>,
  pageBase: string,
  told: string | null,
): string {
  if (config.publicUrl) return config.publicUrl;
  if (reachOf(pageBase) !== 'this-device') return pageBase;
  return config.homeNetworkUrl ?? told ?? pageBase;
}

/** Reads an address as a host types it. A bare one keeps the page's own port and path. */
export function parseBase(typed: string, pageBase: string): string | null {
  const text = typed.trim();
  const isWhole = /^https?:\/\//i.test(text);
  try {
    const page = new URL(pageBase);
    const url = new URL(isWhole ? text : `${page.protocol}//${text}`);
    if (isWhole) return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
    url.port ||= page.port;
    return /\s/.test(text) ? null : `${url.origin}${page.pathname}`;
  } catch {
    return null;
  }
}

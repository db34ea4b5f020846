import { formatCode, isTablePath, parseRoute, type Route } from '@kings-corner/protocol';
import { create } from 'zustand';
import { pushAddress } from './back.ts';
import { baseUrl } from './page.ts';

export const useRoute = create<Route>(() => ({ page: 'home' }));

function currentPath(): string {
  return location.pathname.slice(baseUrl().pathname.length);
}

function showRoute(): void {
  useRoute.setState(parseRoute(currentPath()), true);
}

export function followAddress(): void {
  showRoute();
  addEventListener('popstate', showRoute);
}

/** `path` is relative to the base: '' is the home page. */
export function navigate(path: string): void {
  pushAddress(new URL(path, baseUrl()), () => {
    showRoute();
    scrollTo(0, 0);
  });
}

/** What stands in the address where a table's code belongs, for someone to correct. */
export function codeInAddress(): string {
  const path = currentPath();
  if (!isTablePath(path)) return '';
  const route = parseRoute(path);
  if ('code' in route) return formatCode(route.code);
  const [, typed = ''] = path.split('/');
  // Unlike decodeURIComponent, this takes a broken escape.
  return new URLSearchParams(`code=${typed}`).get('code') ?? '';
}

import { formatCode, GAME_KINDS, parseCode } from '@kings-corner/protocol';
import { create } from 'zustand';
import type { GameSource } from '../session/records.ts';
import { pushAddress } from './back.ts';
import { BASE } from './page.ts';

export type GameKind = (typeof GAME_KINDS)[number];

export type Route =
  | { readonly page: 'play'; readonly kind: GameKind }
  | { readonly page: 'home' | 'record' | 'unknown-code' | 'not-found' }
  | { readonly page: 'room' | 'screen'; readonly code: string }
  | { readonly page: 'round'; readonly source: GameSource; readonly round: number };

export function reviewPath(id: string, round: number): string {
  return `review/${id}/rounds/${round}`;
}

function currentRoute(): Route {
  const path = location.pathname.slice(BASE.pathname.length).replace(/\/$/, '');
  if (path === '' || path === 'index.html') return { page: 'home' };
  if (path === 'review') return { page: 'record' };
  const [, id, reviewed] = /^review\/([\w-]+)\/rounds\/(\d+)/.exec(path) ?? [];
  if (id) return { page: 'round', source: { id }, round: Number(reviewed) };
  const kind = GAME_KINDS.find((one) => path === `play/${one}`);
  if (kind) return { page: 'play', kind };
  if (!path.startsWith('t/')) return { page: 'not-found' };
  const code = parseCode(`/${path}`);
  if (!code) return { page: 'unknown-code' };
  const [, game, round] = /\/games\/(\d+)\/rounds\/(\d+)/.exec(path) ?? [];
  if (game) return { page: 'round', source: { code, game: Number(game) }, round: Number(round) };
  return { page: path.endsWith('/screen') ? 'screen' : 'room', code };
}

export const useRoute = create<Route>(currentRoute);

addEventListener('popstate', () => useRoute.setState(currentRoute(), true));

/** `path` is relative to the base: '' is the home page. */
export function navigate(path: string): void {
  pushAddress(new URL(path, BASE), () => {
    useRoute.setState(currentRoute(), true);
    scrollTo(0, 0);
  });
}

/** What stands in the address where a table's code belongs, for someone to correct. */
export function codeInAddress(): string {
  const [page, typed = ''] = location.pathname.slice(BASE.pathname.length).split('/');
  if (page !== 't') return '';
  const code = parseCode(typed);
  // Unlike decodeURIComponent, this takes a broken escape.
  return code ? formatCode(code) : (new URLSearchParams(`code=${typed}`).get('code') ?? '');
}

// The addresses of the page, for the page itself, the server and the service worker.
// Every path here is relative to the base, with no leading slash: '' is the home page.
import { beginsWithCode, parseCode } from './links.ts';

/** The games that run in the page. A device keeps one of each. */
const GAME_KINDS = ['computer', 'together', 'today', 'lesson', 'again', 'challenge'] as const;

export type GameKind = (typeof GAME_KINDS)[number];

/** A game by its table and number, or by the id of its review, which tells nothing of the table. */
export type GameSource = { readonly code: string; readonly game: number } | { readonly id: string };

export type Route =
  | { readonly page: 'play'; readonly kind: GameKind }
  | { readonly page: 'home' | 'record' | 'unknown-code' | 'not-found' }
  | { readonly page: 'room' | 'screen'; readonly code: string }
  | { readonly page: 'round'; readonly source: GameSource; readonly round: number };

export const PATHS = {
  record: 'review',
  play: (kind: GameKind): string => `play/${kind}`,
  room: (code: string): string => `t/${code}`,
  screen: (code: string): string => `t/${code}/screen`,
  round: (id: string, round: number): string => `review/${id}/rounds/${round}`,
};

/** Whether it leads to a hosted table, or would if its code were right. People leave out the `t/`. */
export function isTablePath(path: string): boolean {
  return /^t\//i.test(path) || beginsWithCode(path);
}

export function parseRoute(whole: string): Route {
  const path = whole.replace(/\/$/, '');
  if (path === '' || path === 'index.html') return { page: 'home' };
  if (path === PATHS.record) return { page: 'record' };
  const [, id, reviewed] = /^review\/([\w-]+)\/rounds\/(\d+)/.exec(path) ?? [];
  if (id) return { page: 'round', source: { id }, round: Number(reviewed) };
  const kind = GAME_KINDS.find((one) => path === PATHS.play(one));
  if (kind) return { page: 'play', kind };
  if (!isTablePath(path)) return { page: 'not-found' };
  const code = parseCode(`/${PATHS.room(path)}`);
  if (!code) return { page: 'unknown-code' };
  const [, game, round] = /\/games\/(\d+)\/rounds\/(\d+)/.exec(path) ?? [];
  if (game) return { page: 'round', source: { code, game: Number(game) }, round: Number(round) };
  return { page: path.endsWith('/screen') ? 'screen' : 'room', code };
}

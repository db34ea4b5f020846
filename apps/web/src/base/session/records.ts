// Fetches a table's history and records. A locked table serves them only to members.
import { DEVICE_HEADER, type GameSource, PAGE_HEADER } from '@kings-corner/protocol';
import type { FormerPeople, History, Standings } from '@kings-corner/protocol/person';
import { baseUrl } from '../browser/page.ts';
import { deviceToken } from './device.ts';

export function gameUrl(source: GameSource, round?: number): string {
  const game =
    'id' in source ? `reviews/${source.id}` : `tables/${source.code}/games/${source.game}`;
  return new URL(`api/${game}${round ? `/rounds/${round}` : ''}`, baseUrl()).href;
}

/** The device's header stands in for the cookie, in a browser that refuses those. */
export function fetchAsDevice(url: string | URL): Promise<Response> {
  return fetch(url, { headers: { [DEVICE_HEADER]: deviceToken(), [PAGE_HEADER]: baseUrl().href } });
}

function askAbout(code: string, path: string): Promise<Response> {
  return fetchAsDevice(new URL(`api/tables/${code}/${path}`, baseUrl()));
}

export function fetchCalendar(code: string, language: string): Promise<Response> {
  return askAbout(code, `calendar.ics?lang=${language}`);
}

/** Null if the server was not reached. */
function fetchAbout<Value>(code: string, path: string): Promise<Value | null> {
  return askAbout(code, path)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

export function fetchHistory(code: string, before?: number): Promise<History | null> {
  return fetchAbout(code, before ? `history?before=${before}` : 'history');
}

export function fetchStandings(code: string): Promise<Standings | null> {
  return fetchAbout(code, 'standings');
}

export function fetchFormer(code: string, before?: string): Promise<FormerPeople | null> {
  return fetchAbout(code, before ? `former?before=${encodeURIComponent(before)}` : 'former');
}

export async function fetchReviewId(source: GameSource): Promise<string | null> {
  if ('id' in source) return source.id;
  const review = await fetchAbout<{ id: string }>(source.code, `games/${source.game}/review`);
  return review?.id ?? null;
}

/** Whether a table has this code, locked or not. */
export function isTable(code: string): Promise<boolean> {
  return askAbout(code, 'standings').then(
    ({ ok, status }) => ok || status === 403,
    () => false,
  );
}

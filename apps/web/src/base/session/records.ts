// Fetches a table's history and records. A locked table serves them only to members.
import { currentLanguage } from '@kings-corner/messages';
import { DEVICE_HEADER, type GameSource, PAGE_HEADER } from '@kings-corner/protocol';
import type { History, Season, Seasons } from '@kings-corner/protocol/person';
import { baseUrl } from '../browser/page.ts';
import { nearestZone } from '../browser/time-zone.ts';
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

export function fetchHistory(
  code: string,
  page: { season?: number; before?: number; limit?: number },
): Promise<History | null> {
  const given = Object.entries(page).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return fetchAbout(code, `history?${given.join('&')}`);
}

function unanswered(): Promise<never> {
  return Promise.reject(new Error('offline'));
}

export async function fetchSeason(code: string, season: number): Promise<Season> {
  return (await fetchAbout<Season>(code, `seasons/${season}`)) ?? unanswered();
}

export async function fetchSeasons(code: string): Promise<Seasons> {
  return (await fetchAbout<Seasons>(code, 'seasons')) ?? unanswered();
}

/** A spreadsheet reads it by the customs of this device, whatever the page's language. */
export function fetchCsv(code: string): Promise<Response> {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  const timeZone = nearestZone();
  const reader = new URLSearchParams({ language: currentLanguage().tag, locale, timeZone });
  return askAbout(code, `results.csv?${reader}`);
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

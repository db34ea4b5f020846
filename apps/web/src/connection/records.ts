import type { History, Standings } from '@kings-corner/protocol/person';
import { BASE } from '../browser/page.ts';

export function gameUrl(code: string, game: number, round?: number): string {
  const path = `api/tables/${code}/games/${game}${round ? `/rounds/${round}` : ''}`;
  return new URL(path, BASE).href;
}

/** Null if the server was not reached. */
async function fetchAbout<Value>(code: string, path: string): Promise<Value | null> {
  try {
    const response = await fetch(new URL(`api/tables/${code}/${path}`, BASE));
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

export function fetchHistory(code: string, before?: number): Promise<History | null> {
  return fetchAbout(code, before ? `history?before=${before}` : 'history');
}

export function fetchStandings(code: string): Promise<Standings | null> {
  return fetchAbout(code, 'standings');
}

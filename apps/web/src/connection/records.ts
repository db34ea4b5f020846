import type { GameResult } from '@kings-corner/protocol';
import { BASE } from '../browser/page.ts';

export function gameUrl(code: string, game: number, round?: number): string {
  const path = `api/tables/${code}/games/${game}${round ? `/rounds/${round}` : ''}`;
  return new URL(path, BASE).href;
}

export async function fetchResults(code: string): Promise<GameResult[]> {
  const response = await fetch(new URL(`api/tables/${code}/games`, BASE));
  return response.json();
}

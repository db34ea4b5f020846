import type { GameResult } from '@kings-corner/protocol';
import { CHOICES } from '@kings-corner/rules';
import * as v from 'valibot';
import { BASE } from '../browser/page.ts';

export function gameUrl(code: string, game: number, round?: number): string {
  const path = `api/tables/${code}/games/${game}${round ? `/rounds/${round}` : ''}`;
  return new URL(path, BASE).href;
}

const resultsSchema = v.array(
  v.object({
    number: v.number(),
    endedAt: v.string(),
    scoring: v.picklist(CHOICES.scoring),
    teams: v.array(v.object({ names: v.array(v.string()), total: v.number(), won: v.boolean() })),
  }),
);

export async function fetchResults(code: string): Promise<GameResult[]> {
  const response = await fetch(new URL(`api/tables/${code}/games`, BASE));
  return v.parse(resultsSchema, await response.json());
}

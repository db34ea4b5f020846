import type { GameResult } from '@kings-corner/protocol';
import { CHOICES } from '@kings-corner/rules';
import * as z from 'zod/mini';
import { BASE } from '../browser/page.ts';

export function gameUrl(code: string, game: number, round?: number): string {
  const path = `api/tables/${code}/games/${game}${round ? `/rounds/${round}` : ''}`;
  return new URL(path, BASE).href;
}

const resultsSchema = z.array(
  z.object({
    number: z.number(),
    endedAt: z.string(),
    scoring: z.enum(CHOICES.scoring),
    teams: z.array(z.object({ names: z.array(z.string()), total: z.number(), won: z.boolean() })),
  }),
);

export async function fetchResults(code: string): Promise<GameResult[]> {
  const response = await fetch(new URL(`api/tables/${code}/games`, BASE));
  return z.parse(resultsSchema, await response.json());
}

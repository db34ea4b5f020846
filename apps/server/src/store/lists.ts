// What is kept beside a room, so that the room's own document stays small.
import { type ChatMessage, type GameResult, LIMITS } from '@kings-corner/protocol';
import { CHOICES, mapPlaces, TEAM_COUNTS } from '@kings-corner/rules';
import { type GameRecord, RECORD_FORMAT, rulesSchema } from '@kings-corner/rules/records';
import { z } from 'zod';
import type { Entry } from '../room/decision.ts';
import type { Line, Store } from './store.ts';

const sender = z.object({ number: z.int(), member: z.string(), name: z.string() });
const chatSchema = z.union([
  sender.extend({ text: z.string() }),
  sender.extend({ nudged: z.string() }),
]);

const resultSchema = z.object({
  number: z.int(),
  endedAt: z.string(),
  scoring: z.enum(CHOICES.scoring),
  teams: z.array(z.object({ names: z.array(z.string()), total: z.int(), won: z.boolean() })),
});

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  rules: rulesSchema,
  players: z.array(z.string()),
  teams: z.literal(TEAM_COUNTS),
  rounds: z.array(
    z.object({
      dealer: z.int(),
      hands: z.array(z.string()),
      piles: z.object(mapPlaces(() => z.string())),
      stock: z.string(),
      moves: z.string(),
    }),
  ),
});

export function lineFor(entry: Entry): Line {
  switch (entry.kind) {
    case 'chat':
      return { list: 'chat', text: JSON.stringify(entry.message), keep: LIMITS.chatKept };
    case 'result':
      return { list: 'results', text: JSON.stringify(entry.result) };
    case 'round':
      return { list: `game-${entry.game}`, text: JSON.stringify(entry.record) };
  }
}

function parseLines<Item>(lines: readonly string[], schema: z.ZodType<Item>): Item[] {
  return lines.map((text) => schema.parse(JSON.parse(text)));
}

export async function readChat(store: Store, code: string): Promise<ChatMessage[]> {
  return parseLines(await store.read(code, 'chat'), chatSchema);
}

export async function readResults(store: Store, code: string): Promise<GameResult[]> {
  return parseLines(await store.read(code, 'results'), resultSchema);
}

/** A game's finished rounds as one record. A round in play is never stored here. */
export async function readGame(
  store: Store,
  code: string,
  game: number,
): Promise<GameRecord | null> {
  const rounds = parseLines(await store.read(code, `game-${game}`), recordSchema);
  const latest = rounds.at(-1);
  return latest ? { ...latest, rounds: rounds.flatMap((record) => record.rounds) } : null;
}

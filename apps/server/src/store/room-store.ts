// Keeps rooms in a store that knows only text. Chat, results and finished rounds are lists beside
// a room, so that its own document stays small.
import { type GameResult, LIMITS } from '@kings-corner/protocol';
import { chatMessageSchema, gameResultSchema } from '@kings-corner/protocol/schemas';
import type { Entry, RoomStore } from '@kings-corner/room';
import { type GameRecord, joinRecords } from '@kings-corner/rules/records';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import type { Logger } from 'pino';
import { z } from 'zod';
import { formatPlay, formatSetup, parseDocument } from './document.ts';
import type { Line, Store } from './store.ts';

function lineFor(entry: Entry): Line {
  switch (entry.kind) {
    case 'chat':
      return { list: 'chat', text: JSON.stringify(entry.message), keep: LIMITS.chatKept };
    case 'result':
      return { list: 'results', text: JSON.stringify(entry.result) };
    case 'round':
      return { list: `game-${entry.game}`, text: JSON.stringify(entry.record) };
  }
}

function parseLines<Item>(lines: readonly string[], schema: z.core.$ZodType<Item>): Item[] {
  return lines.map((text) => z.parse(schema, JSON.parse(text)));
}

export function roomStore(store: Store, log: Logger): RoomStore {
  return {
    async load(code, known) {
      const stored = await store.load(code);
      if (!stored) return 'unknown-table';
      const room = stored.version === known?.version ? known : parseDocument(stored);
      if (!room) log.error('A stored table is damaged, or from a newer release');
      return room ?? 'unreadable-table';
    },
    save: (room, entries) =>
      store.save({
        code: room.code,
        version: room.version,
        setup: room.setupVersion === room.version ? formatSetup(room) : null,
        play: formatPlay(room),
        started: room.gamesStarted > 0,
        lines: entries.map(lineFor),
      }),
    readChat: async (code) => parseLines(await store.read(code, 'chat'), chatMessageSchema),
    remove: (code, version) => store.remove(code, version),
    readSeen: (code) => store.readSeen(code),
    noteSeen: (code, keys, at) => store.noteSeen(code, keys, at),
    watch: (code, onChange) => store.watch(code, onChange),
  };
}

export async function readResults(store: Store, code: string): Promise<GameResult[]> {
  return parseLines(await store.read(code, 'results'), gameResultSchema);
}

/** A game's finished rounds as one record. A round in play is never stored here. */
export async function readGame(
  store: Store,
  code: string,
  game: number,
): Promise<GameRecord | null> {
  const rounds = parseLines(await store.read(code, `game-${game}`), gameRecordSchema);
  return rounds.length > 0 ? joinRecords(rounds) : null;
}

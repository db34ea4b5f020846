// Keeps rooms in a store that knows only text. Chat, results and finished rounds are lists beside
// a room, so that its own document stays small.
import { type GameResult, LIMITS } from '@kings-corner/protocol';
import { chatMessageSchema, gameResultSchema } from '@kings-corner/protocol/schemas';
import { dueAt, type Entry, type Room, type RoomStore } from '@kings-corner/room';
import { type GameRecord, joinRecords } from '@kings-corner/rules/records';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import type { Logger } from 'pino';
import { z } from 'zod';
import { creditsFor } from '../people/credit.ts';
import { formatPlay, formatSetup, parseDocument } from './document.ts';
import type { Line, Store, Write } from './store.ts';

/** The keys of its players let a game join a record later. The first release stored none. */
const keyedResultSchema = z.object({
  ...gameResultSchema.shape,
  keys: z.record(z.string(), z.string()).optional(),
});

export type KeyedResult = z.output<typeof keyedResultSchema>;

function lineFor(entry: Entry): Line {
  switch (entry.kind) {
    case 'chat':
      return { list: 'chat', text: JSON.stringify(entry.message), keep: LIMITS.chatKept };
    case 'result':
      return { list: 'results', text: JSON.stringify({ ...entry.result, keys: entry.keys }) };
    case 'round':
      return { list: `game-${entry.game}`, text: JSON.stringify(entry.record) };
  }
}

function parseLines<Item>(lines: readonly string[], schema: z.core.$ZodType<Item>): Item[] {
  return lines.map((text) => z.parse(schema, JSON.parse(text)));
}

/** Leaves out a damaged line, where the others are of use without it. */
export function soundLines<Item>(lines: readonly string[], schema: z.core.$ZodType<Item>): Item[] {
  return lines.flatMap((text) => {
    try {
      return parseLines([text], schema);
    } catch {
      return [];
    }
  });
}

function writeFor(room: Room, entries: readonly Entry[]): Write {
  return {
    code: room.code,
    version: room.version,
    setup: room.setupVersion === room.version ? formatSetup(room) : null,
    play: formatPlay(room),
    started: room.gamesStarted > 0,
    dueAt: dueAt(room) ?? undefined,
    lines: entries.map(lineFor),
  };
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
    save(room, entries) {
      const write = writeFor(room, entries);
      const ending = entries.find((entry) => entry.kind === 'result');
      if (!ending) return store.save(write);
      return creditsFor(store, room, ending).then(
        (edits) => store.save({ ...write, edits }),
        (err: unknown) => {
          log.error({ err }, 'Could not save');
          return 'unavailable';
        },
      );
    },
    readChat: async (code) => parseLines(await store.read(code, 'chat'), chatMessageSchema),
    remove: (code, version) => store.remove(code, version),
    readSeen: (code) => store.readSeen(code),
    noteSeen: (code, keys, at) => store.noteSeen(code, keys, at),
    watch: (code, onChange) => store.watch(code, onChange),
  };
}

/** Oldest first, with the games that were abandoned. */
export async function readResults(store: Store, code: string): Promise<GameResult[]> {
  return soundLines(await store.read(code, 'results'), gameResultSchema);
}

export async function readKeyedResults(store: Store, code: string): Promise<KeyedResult[]> {
  return soundLines(await store.read(code, 'results'), keyedResultSchema);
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

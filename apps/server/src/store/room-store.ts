// Keeps rooms in a store that knows only text. Chat, results and finished rounds are lists beside
// a room, so that its own document stays small.
import { type GameResult, LIMITS } from '@kings-corner/protocol';
import { chatMessageSchema, gameResultSchema } from '@kings-corner/protocol/schemas';
import { dueAt, type Entry, type Room, type RoomStore } from '@kings-corner/room';
import { type GameRecord, joinRecords, roundAlone } from '@kings-corner/rules/records';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import type { Logger } from 'pino';
import { z } from 'zod';
import { creditsFor } from '../people/credit.ts';
import { formatPlay, formatSetup, parseDocument } from './document.ts';
import { readLongList, soundLines } from './lines.ts';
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
    readChat: async (code) => soundLines(await store.read(code, 'chat'), chatMessageSchema),
    remove: (code, version) => store.remove(code, version),
    readSeen: (code) => store.readSeen(code),
    noteSeen: (code, keys, at) => store.noteSeen(code, keys, at),
    watch: (code, onChange) => store.watch(code, onChange),
  };
}

/** Oldest first, with the games that were abandoned. */
export function readResults(store: Store, code: string): Promise<GameResult[]> {
  return readLongList(store, { code, list: 'results' }, gameResultSchema);
}

export function readKeyedResults(store: Store, code: string): Promise<KeyedResult[]> {
  return readLongList(store, { code, list: 'results' }, keyedResultSchema);
}

/** The latest results of the games before number `before`, newest first. */
export async function readResultsBefore(
  store: Store,
  code: string,
  { before, most }: { before: number; most: number },
): Promise<GameResult[]> {
  const found: GameResult[] = [];
  // Some games have no result, so game N is on line N or on an earlier one.
  let to = Math.min(await store.count(code, 'results'), before - 1);
  for (; to > 0 && found.length < most; to -= most) {
    const lines = await store.read(code, 'results', { from: Math.max(0, to - most), to });
    found.push(
      ...soundLines(lines, gameResultSchema)
        .filter(({ number }) => number < before)
        .reverse(),
    );
  }
  return found.slice(0, most);
}

/** A round in play is never stored here. A damaged one is undefined. */
async function readRounds(
  store: Store,
  code: string,
  game: number,
): Promise<(GameRecord | undefined)[]> {
  const lines = await store.read(code, `game-${game}`);
  return lines.map((line) => soundLines([line], gameRecordSchema)[0]);
}

/** A game's finished rounds as one record. It stops before a damaged one, as the scores would not follow. */
export async function readGame(
  store: Store,
  code: string,
  game: number,
): Promise<GameRecord | null> {
  const rounds: GameRecord[] = [];
  for (const round of await readRounds(store, code, game)) {
    if (!round) break;
    rounds.push(round);
  }
  return rounds.length > 0 ? joinRecords(rounds) : null;
}

export async function readRound(
  store: Store,
  code: string,
  { game, round }: { game: number; round: number },
): Promise<GameRecord | null> {
  const rounds = await readRounds(store, code, game);
  const own = rounds[round - 1];
  // Of the other rounds, only how many come first and the rules that they share matter.
  return own ? roundAlone(joinRecords(rounds.map((other) => other ?? own)), round) : null;
}

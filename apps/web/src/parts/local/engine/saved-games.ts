// One saved game of each kind. They are in IndexedDB, whose transactions settle a race of two tabs.
import type { GameKind } from '@kings-corner/protocol';
import { roomSchema } from '@kings-corner/room';
import { roomFromFormat2 } from '@kings-corner/room/upgrade';
import { roundNumber } from '@kings-corner/rules';
import { gameRecordSchema, gameSchema, type Infer } from '@kings-corner/rules/schemas';
import { clear, createStore, get, type UseStore, update } from 'idb-keyval';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { holdReloads } from '../../../base/browser/downloads.ts';
import { utcOffsetAt } from '../../daily/dates.ts';
import { readSummary, writeSummary } from '../summaries.ts';

const FORMAT = 3;
const SECOND_WRITE_MS = 1000;

const savedGame = z.object({
  room: roomSchema,
  /** A record of each finished round. */
  rounds: z.array(gameRecordSchema),
  /** By the number of each round that was finished here, what the computers' chance came from. */
  botSeeds: z._default(z.record(z.string(), z.int()), {}),
  /** What follows the `#` of the link that it was dealt from. */
  challenge: z.optional(z.string()),
  /** Whether its result was handed on. A tab left open on 1.1 can save a game, but not its result. */
  isNoted: z.optional(z.boolean()),
  /** The position that it began from. */
  opening: gameSchema,
  /** Which day's deal it is, and which try at it. See `Attempt`. */
  daily: z.nullable(
    z.object({
      date: z.string(),
      attempt: z.int(),
      utcOffset: z._default(z.nullable(z.number()), utcOffsetAt),
    }),
  ),
});

const inThisFormat = z.object({ format: z.literal(FORMAT), game: savedGame });
const inFormat2 = z.object({ format: z.literal(2), game: z.looseObject({ room: z.unknown() }) });
const fromLaterRelease = z.object({ format: z.number().check(z.gt(FORMAT)) });

export type SavedGame = Infer<typeof savedGame>;

const connection = createStore('kings-corner', 'games');

/** A browser that evicts the database closes it. The same listener is never added twice. */
const database: UseStore = (mode, use) =>
  connection(mode, (store) => {
    store.transaction.db.addEventListener('close', onEvicted);
    return use(store);
  });

/** This tab's latest of each game. Play goes on from it if the browser will not save, or evicts it. */
const held = new Map<GameKind, { readonly game: SavedGame | null; readonly isSaved: boolean }>();

/** Kinds that were dealt after a failed read, so a saved game may still exist. */
const dealtBlind = new Set<GameKind>();

type Trouble = 'unsaved' | 'unreadable' | null;

/** What the player must be told about saving, and the last such news that they closed. */
export const useSaveTrouble = create<{ trouble: Trouble; lastRead: Trouble }>(() => ({
  trouble: null,
  lastRead: null,
}));

/** Null for what is no game, or is damaged. An earlier format is written anew with its next move. */
function parseGame(stored: unknown): SavedGame | null {
  const old = inFormat2.safeParse(stored).data?.game;
  if (!old) return inThisFormat.safeParse(stored).data?.game ?? null;
  try {
    return savedGame.parse({ ...old, room: roomFromFormat2(old.room).room });
  } catch {
    return null;
  }
}

function latest(kind: GameKind, stored: unknown): SavedGame | null {
  const own = held.get(kind);
  if (own && !own.isSaved) return own.game;
  const summary = readSummary(kind);
  // A sign-out in another tab empties the database too, but also deletes the summary.
  if (stored === undefined && own?.game && own.game.room.code === summary?.code) return own.game;
  const game = parseGame(stored);
  if (!game && (stored !== undefined || summary?.round))
    useSaveTrouble.setState({ trouble: 'unreadable' });
  held.set(kind, { game, isSaved: true });
  return game;
}

export async function readGame(kind: GameKind): Promise<SavedGame | null> {
  try {
    return latest(kind, await get(kind, database));
  } catch {
    return held.get(kind)?.game ?? null;
  }
}

type Edit = (found: SavedGame | null) => SavedGame | null;

/** True for a later release's game, or an unfinished one that a failed read hid (as in Safari). */
function mustKeep(kind: GameKind, stored: unknown): boolean {
  if (fromLaterRelease.safeParse(stored).success) return true;
  return dealtBlind.has(kind) && parseGame(stored)?.room.match?.game.winners === null;
}

async function write(kind: GameKind, edit: Edit): Promise<SavedGame | null> {
  let edited: SavedGame | null = null;
  const replace = (stored: unknown): unknown => {
    if (mustKeep(kind, stored)) throw new Error('The saved game must not be replaced');
    dealtBlind.delete(kind);
    edited = edit(latest(kind, stored));
    return edited ? { format: FORMAT, game: edited } : stored;
  };
  await update(kind, replace, database);
  return edited;
}

/** `edit` gives null to leave the game as it is, and so does this. It never rejects. */
export async function changeGame(kind: GameKind, edit: Edit): Promise<SavedGame | null> {
  const { game, isSaved } = await write(kind, edit).then(
    (written) => ({ game: written, isSaved: true }),
    () => ({ game: edit(held.get(kind)?.game ?? null), isSaved: false }),
  );
  if (!game) return null;
  if (!held.has(kind)) dealtBlind.add(kind);
  held.set(kind, { game, isSaved });
  holdReloads([...held.values()].some((one) => !one.isSaved));
  const { code, version, match } = game.room;
  const round = match && !match.game.winners ? roundNumber(match.game) : null;
  const isAllSaved = writeSummary(kind, { code, version, round, daily: game.daily }) && isSaved;
  if (!isAllSaved) useSaveTrouble.setState({ trouble: 'unsaved' });
  else if (useSaveTrouble.getState().trouble === 'unsaved') {
    useSaveTrouble.setState({ trouble: null, lastRead: null });
  }
  return game;
}

function saveAgain(): void {
  for (const [kind, { game }] of held) if (game) void changeGame(kind, (found) => found);
}

/** A write can fail while the browser is still deleting the database, so a second one follows. */
function onEvicted(): void {
  saveAgain();
  setTimeout(saveAgain, SECOND_WRITE_MS);
}

export async function clearSavedGames(): Promise<void> {
  held.clear();
  try {
    await clear(database);
  } catch {
    // A browser that refuses this has saved nothing.
  }
}

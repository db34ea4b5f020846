// Finished rounds. One in play is never stored here.
import { FORGOTTEN_NAME, finalSeats, type GameResult } from '@kings-corner/protocol';
import { isSameValue } from '@kings-corner/rules';
import { type GameRecord, joinRecords, roundAlone } from '@kings-corner/rules/recording';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import * as z from 'zod';
import { seal, unseal } from './documents.ts';
import { resultOfGame } from './games.ts';
import { newReviewId } from './review-id.ts';
import type { Db } from './schema.ts';

const bySeat = z.array(z.string().nullable());
const storedRound = z.object({
  record: gameRecordSchema,
  /** The ids and keys of those whom the record names, as far as old data told. */
  players: bySeat,
  keys: bySeat,
  turnsByOthers: z.array(z.int()).default([]),
});

export type StoredRound = z.output<typeof storedRound>;

type BySeat = readonly (string | null)[];

interface NewRound {
  readonly record: GameRecord;
  readonly players: BySeat;
  readonly keys?: BySeat;
  readonly turnsByOthers?: readonly number[];
}

export interface GameRef {
  readonly code: string;
  readonly game: number;
}

export async function addRound(
  db: Db,
  { code, game, round }: GameRef & { round: number },
  { record, players, keys = [], turnsByOthers }: NewRound,
): Promise<void> {
  await db
    .insertInto('rounds')
    .values({ code, game, round, record: seal({ record, players, keys, turnsByOthers }) })
    .execute();
  await db
    .insertInto('reviews')
    .values({ code, game, id: newReviewId() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** By round, from the first. A damaged one is undefined. */
export async function storedRounds(
  db: Db,
  { code, game }: GameRef,
): Promise<(StoredRound | undefined)[]> {
  const rows = await db
    .selectFrom('rounds')
    .select(['round', 'record'])
    .where('code', '=', code)
    .where('game', '=', game)
    .orderBy('round')
    .execute();
  return Array.from(
    { length: rows.at(-1)?.round ?? 0 },
    (_, index) =>
      unseal(rows.find(({ round }) => round === index + 1)?.record, storedRound) ?? undefined,
  );
}

async function readRounds(db: Db, game: GameRef): Promise<(GameRecord | undefined)[]> {
  return (await storedRounds(db, game)).map((round) => round?.record);
}

/** A game's rounds as one record. It stops before a damaged one, as the scores would not follow. */
export async function readGame(db: Db, game: GameRef): Promise<GameRecord | null> {
  const rounds: GameRecord[] = [];
  for (const round of await readRounds(db, game)) {
    if (!round) break;
    rounds.push(round);
  }
  const last = rounds.at(-1);
  if (!last) return null;
  const result = await resultOfGame(db, game);
  const isWhole = result?.rounds === rounds.length && result.ending !== 'abandoned';
  const countsFor = isWhole ? namesBySeat(result, last) : last.players;
  return { ...joinRecords(rounds), ...(!isSameValue(countsFor, last.players) && { countsFor }) };
}

function namesBySeat(result: GameResult, { players }: GameRecord): string[] {
  const seats = finalSeats(result);
  return players.map((name, seat) => seats.find((one) => one.seat === seat)?.name ?? name);
}

export async function readRound(db: Db, game: GameRef, round: number): Promise<GameRecord | null> {
  const rounds = await readRounds(db, game);
  const own = rounds[round - 1];
  // Of the other rounds, only how many come first and the rules that they share matter.
  return own ? roundAlone(joinRecords(rounds.map((other) => other ?? own)), round) : null;
}

export async function reviewIdOf(db: Db, { code, game }: GameRef): Promise<string | null> {
  const ofGame = db.selectFrom('reviews').where('code', '=', code).where('game', '=', game);
  return (await ofGame.select('id').executeTakeFirst())?.id ?? null;
}

export function gameOfReview(db: Db, id: string): Promise<GameRef | undefined> {
  return db.selectFrom('reviews').select(['code', 'game']).where('id', '=', id).executeTakeFirst();
}

/** `who` is a member's id, or a key. */
export async function anonymizeRounds(db: Db, code: string, who: string): Promise<void> {
  const rows = await db
    .selectFrom('rounds')
    .select(['game', 'round', 'record'])
    .where('code', '=', code)
    .where('record', 'like', `%"${who}"%`)
    .execute();
  for (const { game, round, record: text } of rows) {
    const stored = unseal(text, storedRound);
    if (!stored) continue;
    const players = stored.record.players.map((name, seat) =>
      [stored.players[seat], stored.keys[seat]].includes(who) ? FORGOTTEN_NAME : name,
    );
    await db
      .updateTable('rounds')
      .set({ record: seal({ ...stored, record: { ...stored.record, players } }) })
      .where((row) => row.and({ code, game, round }))
      .execute();
  }
}

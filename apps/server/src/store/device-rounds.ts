// The rounds of games that were played on a device. They come on trust, and may not replay.
import type { GameRecord } from '@kings-corner/rules/recording';
import { gameRecordSchema } from '@kings-corner/rules/schemas';
import { seal, unseal } from './documents.ts';
import { newReviewId } from './review-id.ts';
import type { Db } from './schema.ts';

export async function addDeviceRounds(db: Db, game: string, record: GameRecord): Promise<void> {
  await db
    .insertInto('device_rounds')
    .values({ game, review: newReviewId(), record: seal(record) })
    .execute();
}

export async function readDeviceRounds(
  db: Db,
  by: { game: string } | { review: string },
): Promise<GameRecord | null> {
  const rounds = db.selectFrom('device_rounds').where((row) => row.and(by));
  return unseal((await rounds.select('record').executeTakeFirst())?.record, gameRecordSchema);
}

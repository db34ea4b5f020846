import { DAY_MS } from '@kings-corner/protocol';
import { isEmptyRoom, type Room } from '@kings-corner/room';
import { releaseGames } from './games.ts';
import { formatSetup, parseDocument, type StoredRoom } from './room-document.ts';
import type { Db, RoomWrite, Tables } from './schema.ts';

/** No deadline is this far off, so a room that is due later was written under a clock set ahead. */
const FURTHEST_DUE_MS = 8 * DAY_MS;

export async function readStoredRoom(db: Db, code: string): Promise<StoredRoom | null> {
  const row = await db
    .selectFrom('rooms')
    .leftJoin('setups', 'setups.code', 'rooms.code')
    .leftJoin('logs', 'logs.code', 'rooms.code')
    .select(['version', 'setup', 'play', 'log'])
    .where('rooms.code', '=', code)
    .executeTakeFirst();
  return row ? { ...row, setup: row.setup ?? '', log: row.log ?? '' } : null;
}

/** Null for a room that is gone or damaged. */
export async function readRoom(db: Db, code: string): Promise<Room | null> {
  const stored = await readStoredRoom(db, code);
  return stored && parseDocument(stored);
}

async function writeRow(db: Db, row: Tables['rooms']): Promise<boolean> {
  const { code, ...changes } = row;
  if (row.version === 1) {
    const insert = db.insertInto('rooms').values(row);
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    return Boolean(result.numInsertedOrUpdatedRows);
  }
  const { numUpdatedRows } = await db
    .updateTable('rooms')
    .set(changes)
    .where('code', '=', code)
    .where('version', '=', row.version - 1)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function writeLog(db: Db, code: string, log: string): Promise<void> {
  await db
    .insertInto('logs')
    .values({ code, log })
    .onConflict((conflict) => conflict.column('code').doUpdateSet({ log }))
    .execute();
}

/** Writes only over the version before, and version 1 makes a new room. Says whether it did. */
export async function writeRoom(db: Db, { log, ...row }: RoomWrite): Promise<boolean> {
  const isWritten = await writeRow(db, row);
  if (isWritten && log) await writeLog(db, row.code, log);
  return isWritten;
}

export async function writeSetup(db: Db, room: Room): Promise<void> {
  const changes = { is_empty: isEmptyRoom(room) ? 1 : 0, setup: formatSetup(room) } as const;
  await db
    .insertInto('setups')
    .values({ code: room.code, ...changes })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(changes))
    .execute();
}

/** Deletes a room at this version only, with all that is beside it. Says whether it did. */
export async function deleteRoom(db: Db, code: string, version: number): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('rooms')
    .where('code', '=', code)
    .where('version', '=', version)
    .executeTakeFirst();
  if (numDeletedRows > 0) await releaseGames(db, code);
  return numDeletedRows > 0;
}

type RoomVersion = Pick<Tables['rooms'], 'code' | 'version'>;

/** The rooms that are due by `now`, earliest first, or else those beyond `FURTHEST_DUE_MS`. */
export async function dueRooms(db: Db, now: number, most: number): Promise<RoomVersion[]> {
  const due = db.selectFrom('rooms').select(['code', 'version']).orderBy('due_at').limit(most);
  const rows = await due.where('due_at', '<=', now).execute();
  return rows.length > 0 ? rows : due.where('due_at', '>', now + FURTHEST_DUE_MS).execute();
}

/** A room that another process has saved since keeps the time that it was saved with. */
export async function putOff(db: Db, room: RoomVersion, dueAt: number): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ due_at: dueAt })
    .where((row) => row.and(room))
    .execute();
}

export async function readSeen(db: Db, code: string): Promise<Map<string, number>> {
  const rows = await db.selectFrom('seen').select(['key', 'at']).where('code', '=', code).execute();
  return new Map(rows.map(({ key, at }) => [key, at]));
}

export async function writeSeen(db: Db, code: string, key: string, at: number): Promise<void> {
  const ifRoomExists = db
    .selectFrom('rooms')
    .select((row) => ['code', row.val(key).as('key'), row.val(at).as('at')])
    .where('code', '=', code);
  await db
    .insertInto('seen')
    .columns(['code', 'key', 'at'])
    .expression(ifRoomExists)
    .onConflict((conflict) => conflict.columns(['code', 'key']).doUpdateSet({ at }))
    .execute();
}

export async function pruneSeen(db: Db, code: string, kept: readonly string[]): Promise<void> {
  await db.deleteFrom('seen').where('code', '=', code).where('key', 'not in', kept).execute();
}

// The results of finished and abandoned games.
import { FORGOTTEN_NAME, finalSeats, type GameResult, PERSON_LIMITS } from '@kings-corner/protocol';
import type { History } from '@kings-corner/protocol/person';
import { gameResultSchema } from '@kings-corner/protocol/schemas';
import type { GameRecord } from '@kings-corner/rules/recording';
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import { addDeviceRounds } from './device-rounds.ts';
import { seal, unseal } from './documents.ts';
import { addParts, type Whose } from './parts.ts';
import type { Db, Tables } from './schema.ts';

const { gamesPerPage } = PERSON_LIMITS;

function gameId({ endedAt }: GameResult, name: string): string {
  return `${new Date(endedAt).toISOString()} ${name}`;
}

/** `whose` is by member id. Old data may bring a game whose table `isGone`. */
export async function addTableGame(
  db: Db,
  { code, result, isGone = false }: { code: string; result: GameResult; isGone?: boolean },
  whose: ReadonlyMap<string, Whose>,
): Promise<void> {
  const { number } = result;
  const id = gameId(result, `${code} ${String(number).padStart(6, '0')}`);
  await db
    .insertInto('games')
    .values({ id, code: isGone ? null : code, number, device_game: null, result: seal(result) })
    .execute();
  await addParts(db, { game: id, code, result, hasRounds: !isGone }, whose);
}

export interface DeviceGame {
  readonly id: string;
  readonly result: GameResult;
  /** The person's id among the players. */
  readonly you: string;
}

/** An id counts once in a record. Says whether the game was new. */
export async function addDeviceGame(
  db: Db,
  person: string,
  { id: given, result, you, record }: DeviceGame & { record?: GameRecord },
): Promise<boolean> {
  const device_game = `${person} ${given}`;
  const known = db.selectFrom('games').select('id').where('device_game', '=', device_game);
  if (await known.executeTakeFirst()) return false;
  const id = gameId(result, device_game);
  await db
    .insertInto('games')
    .values({ id, code: null, number: 0, device_game, result: seal(result) })
    .execute();
  const stored = { game: id, code: null, result, hasRounds: record !== undefined };
  await addParts(db, stored, new Map([[you, { key: null, person }]]));
  if (record) await addDeviceRounds(db, id, record);
  await db
    .updateTable('persons')
    .set((row) => ({ device_games: row('device_games', '+', 1) }))
    .where('id', '=', person)
    .execute();
  return true;
}

/** `!` is the character after the space that ends the person's id. */
function playedOnDeviceBy(person: string): (row: ExpressionBuilder<Tables, 'games'>) => Condition {
  return (row) => row.between('device_game', `${person} `, `${person}!`);
}

/** So that a device which sends a game again after a merge does not add it twice. */
export async function moveDeviceGames(db: Db, from: string, into: string): Promise<void> {
  await db
    .updateTable('games')
    .set(({ fn, val }) => ({ device_game: fn('replace', ['device_game', val(from), val(into)]) }))
    .where(playedOnDeviceBy(from))
    .execute();
}

export async function readResult(db: Db, id: string): Promise<GameResult | null> {
  const row = await db.selectFrom('games').select('result').where('id', '=', id).executeTakeFirst();
  return unseal(row?.result, gameResultSchema);
}

export function finalSeatOf(result: GameResult, member: string): number | null {
  return finalSeats(result).find(({ id }) => id === member)?.seat ?? null;
}

export async function resultOfGame(
  db: Db,
  { code, game }: { code: string; game: number },
): Promise<GameResult | null> {
  const ended = db.selectFrom('games').where((row) => row.and({ code, number: game }));
  return unseal((await ended.select('result').executeTakeFirst())?.result, gameResultSchema);
}

/** Game numbers. */
export interface GameRange {
  readonly from: number;
  readonly before?: number;
}

/** Newest first. */
export async function historyOf(
  db: Db,
  code: string,
  { from, before, most }: GameRange & { most: number },
): Promise<History> {
  let query = db
    .selectFrom('games')
    .select(['number', 'result'])
    .where('code', '=', code)
    .where('number', '>=', from);
  if (before) query = query.where('number', '<', before);
  const rows = await query
    .orderBy('number', 'desc')
    .limit(most + 1)
    .execute();
  const page = rows.slice(0, most);
  return {
    games: page.flatMap(({ result }) => unseal(result, gameResultSchema) ?? []),
    next: rows.length > page.length ? (page.at(-1)?.number ?? null) : null,
  };
}

export interface RecordedGame extends DeviceGame {
  readonly code: string | null;
  readonly isOnDevice: boolean;
  /** For a game on a device whose rounds were sent. */
  readonly review: string | null;
}

/** A page of a person's record, newest first. */
export async function gamesOf(
  db: Db,
  person: string,
  { before, most = gamesPerPage }: { before?: string | null; most?: number },
): Promise<{ games: RecordedGame[]; next: string | null }> {
  let query = db.selectFrom('parts').where((part) => part.and({ person, in_record: 1 }));
  if (before) query = query.where('parts.game', '<', before);
  const rows = await query
    .innerJoin('games', 'id', 'parts.game')
    .leftJoin('device_rounds', 'device_rounds.game', 'id')
    .select(['id', 'code', 'review', 'device_game', 'member', 'result'])
    .orderBy('parts.game', 'desc')
    .limit(most + 1)
    .execute();
  const games = rows.slice(0, most).flatMap(({ device_game, member, result: text, ...game }) => {
    const result = unseal(text, gameResultSchema);
    return result ? { ...game, isOnDevice: device_game !== null, result, you: member } : [];
  });
  return { games, next: rows[most] ? (rows[most - 1]?.id ?? null) : null };
}

type Condition = ExpressionWrapper<Tables, 'games', SqlBool>;

function isInNoRecord({ not, exists, selectFrom }: ExpressionBuilder<Tables, 'games'>): Condition {
  const parts = selectFrom('parts').select('member').whereRef('game', '=', 'games.id');
  return not(exists(parts.where('person', 'is not', null)));
}

/** A table has been deleted. Its games stay only in people's records. */
export async function releaseGames(db: Db, code: string): Promise<void> {
  await db.deleteFrom('games').where('code', '=', code).where(isInNoRecord).execute();
  await db.updateTable('games').set({ code: null }).where('code', '=', code).execute();
}

function anonymized(result: GameResult, member: string): GameResult {
  return {
    ...result,
    teams: result.teams.map((team) => ({
      ...team,
      names: team.names.map((name, at) => (team.ids?.[at] === member ? FORGOTTEN_NAME : name)),
    })),
    endedBy: result.endedById === member ? FORGOTTEN_NAME : result.endedBy,
    players: result.players?.map((one) =>
      one.id === member ? { ...one, name: FORGOTTEN_NAME, face: null } : one,
    ),
  };
}

async function anonymize(db: Db, id: string, member: string): Promise<void> {
  const result = await readResult(db, id);
  // A damaged result may still hold the name and cannot be edited, so it is blanked.
  const text = result ? seal(anonymized(result, member)) : '';
  await db.updateTable('games').set({ result: text }).where('id', '=', id).execute();
}

/** In all of a table's results, also those that did not count for the member. */
export async function anonymizeResults(db: Db, code: string, member: string): Promise<void> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('code', '=', code)
    .where('result', 'like', `%"${member}"%`)
    .execute();
  for (const { id } of rows) await anonymize(db, id, member);
}

/** The scores stay for the others who played. */
export async function deleteRecord(db: Db, person: string): Promise<void> {
  await db.deleteFrom('games').where(playedOnDeviceBy(person)).execute();
  const own = db.selectFrom('parts').select(['game', 'member']).where('person', '=', person);
  const parts = await own.execute();
  await db
    .updateTable('parts')
    .set({ person: null, key: null })
    .where('person', '=', person)
    .execute();
  for (const { game, member } of parts) {
    await anonymize(db, game, member);
    await db
      .deleteFrom('games')
      .where((row) => row.and([row('id', '=', game), row('code', 'is', null), isInNoRecord(row)]))
      .execute();
  }
}

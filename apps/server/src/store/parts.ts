// Each player's part in a game: the rows that records and standings are summed from.
import { type Credit, type GameResult, nameKey, tidyText } from '@kings-corner/protocol';
import { NO_ROUNDS } from './appraisals.ts';
import type { Db, Tables } from './schema.ts';

/** A device's results come on trust, and must still fit a column. */
const LARGEST_COUNT = 1_000_000;

function bounded(count: number): number {
  return Math.min(Math.max(0, count), LARGEST_COUNT);
}

/** A computer that is taken away and added again has a new id, and is the same to the players. */
export function computerLine({ name, bot }: Credit): string | null {
  return bot && `${bot} ${tidyText(name)}`;
}

export function partnersIn({ teams, players = [] }: GameResult, { team }: Credit): Credit[] {
  // In old results two who had one seat in turn share a team, and were no partners.
  const hasPartners = team !== null && (teams[team]?.names.length ?? 0) > 1;
  return hasPartners ? players.filter((one) => one.team === team) : [];
}

export function partnershipLine(result: GameResult, credit: Credit): string | null {
  const lines = partnersIn(result, credit).map((one) => computerLine(one) ?? one.id);
  return lines.length > 1 ? lines.sort().join() : null;
}

/** Players of a game on a device have no lasting ids, so there the name identifies a rival. */
function rivalOf({ id, name, bot }: Credit, code: string | null): string {
  if (bot) return `computer ${bot}`;
  return code ? `${code} ${id}` : `label ${nameKey(tidyText(name))}`;
}

export type Whose = Pick<Tables['parts'], 'key' | 'person'>;

interface StoredGame {
  readonly game: string;
  /** The table that it was played at, or null for a device. */
  readonly code: string | null;
  readonly result: GameResult;
  /** Whether there may be moves for the coach to judge. */
  readonly hasRounds: boolean;
}

export async function addParts(
  db: Db,
  { game, code, result, hasRounds }: StoredGame,
  whose: ReadonlyMap<string, Whose>,
): Promise<void> {
  const rows = (result.players ?? []).map((credit): Tables['parts'] => ({
    game,
    member: credit.id,
    key: whose.get(credit.id)?.key ?? null,
    person: whose.get(credit.id)?.person ?? null,
    in_record: 1,
    rival: rivalOf(credit, code),
    computer: computerLine(credit),
    partnership: partnershipLine(result, credit),
    team: credit.team === null ? null : bounded(credit.team),
    won: credit.won ? 1 : 0,
    rounds: bounded(credit.rounds),
    cards_left: bounded(credit.cardsLeft),
    ...NO_ROUNDS,
    rounds_judged: hasRounds ? null : 0,
  }));
  if (rows.length === 0) return;
  await db
    .insertInto('parts')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const persons = rows.flatMap(({ person }) => person ?? []);
  for (const person of persons.filter((one, at) => persons.indexOf(one) < at)) {
    await countGamesOnce(db, person, game);
  }
}

/** Of a person's several parts in one game, a win counts, and of equals the first. */
async function countGamesOnce(db: Db, person: string, game?: string): Promise<void> {
  let query = db.updateTable('parts').set({ in_record: 0 }).where('person', '=', person);
  if (game) query = query.where('game', '=', game);
  await query
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('parts as better')
          .select('better.member')
          .whereRef('better.game', '=', 'parts.game')
          .where('better.person', '=', person)
          .where(
            ({ refTuple }) => refTuple('parts.won', 'better.member'),
            '<',
            ({ refTuple }) => refTuple('better.won', 'parts.member'),
          ),
      ),
    )
    .execute();
}

/** Puts the games that a key played while it was nobody's in a person's record. */
export async function creditKey(db: Db, key: string, person: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('parts')
    .set({ person })
    .where('key', '=', key)
    // As a plain `is null`, SQLite would search the index of persons, and read every computer's part.
    .where(({ fn, val }) => fn.coalesce('person', val('')), '=', '')
    .executeTakeFirst();
  if (numUpdatedRows > 0) await countGamesOnce(db, person);
}

export async function moveParts(db: Db, from: string, into: string): Promise<void> {
  await db.updateTable('parts').set({ person: into }).where('person', '=', from).execute();
  await countGamesOnce(db, into);
}

/** The ids under which a key has played. */
export async function membersWith(db: Db, key: string): Promise<string[]> {
  const rows = await db
    .selectFrom('parts')
    .select('member')
    .distinct()
    .where('key', '=', key)
    .execute();
  return rows.map(({ member }) => member);
}

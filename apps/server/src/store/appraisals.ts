// What the coach and the deals say of a person's games. It is kept with their part in each.
import type { Progress } from '@kings-corner/protocol/person';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Db, Tables } from './schema.ts';

export type Appraisal = Pick<Tables['parts'], 'points_lost' | 'kings' | 'kings_expected'> & {
  rounds_judged: number;
};

export interface UnjudgedPart {
  readonly game: string;
  readonly member: string;
  readonly code: string | null;
  readonly number: number;
}

/** Newest first. */
export function unjudgedParts(db: Db, person: string, most: number): Promise<UnjudgedPart[]> {
  return db
    .selectFrom('parts')
    .innerJoin('games', 'id', 'game')
    .select(['game', 'member', 'code', 'number'])
    .where('person', '=', person)
    .where('rounds_judged', 'is', null)
    .orderBy('game', 'desc')
    .limit(most)
    .execute();
}

export async function saveAppraisal(
  db: Db,
  { game, member }: UnjudgedPart,
  appraisal: Appraisal,
): Promise<void> {
  await db
    .updateTable('parts')
    .set(appraisal)
    .where((part) => part.and({ game, member }))
    .execute();
}

async function totalOf(db: Db, person: string, games: Expression<SqlBool>): Promise<Appraisal> {
  const total = (column: keyof Appraisal): Expression<number> =>
    sql`cast(coalesce(sum(${sql.ref(column)}), 0) as double precision)`;
  const { rows } = await sql<Appraisal>`
    select ${total('rounds_judged')} as rounds_judged, ${total('points_lost')} as points_lost,
      ${total('kings')} as kings, ${total('kings_expected')} as kings_expected
    from parts where person = ${person} and in_record = 1 and ${games}`.execute(db);
  return rows[0] ?? NO_ROUNDS;
}

export const NO_ROUNDS: Appraisal = {
  rounds_judged: 0,
  points_lost: 0,
  kings: 0,
  kings_expected: 0,
};

export async function kingsOf(db: Db, person: string): Promise<Progress['kings']> {
  const total = await totalOf(db, person, sql`true`);
  return { rounds: total.rounds_judged, dealt: total.kings, expected: total.kings_expected };
}

/** A week lasts until the next one starts. Games' ids begin with their end, so each is a range. */
export async function weeksOf(
  db: Db,
  person: string,
  starts: readonly string[],
): Promise<Progress['weeks']> {
  const ids = starts.map((start) => new Date(start).toISOString());
  const weeks: Progress['weeks'][number][] = [];
  for (const [index, start] of ids.entries()) {
    const next = ids[index + 1];
    const isBeforeNext = next ? sql`game < ${next}` : sql`true`;
    const total = await totalOf(db, person, sql`game >= ${start} and ${isBeforeNext}`);
    const rounds = total.rounds_judged;
    if (rounds > 0) weeks.push({ start, rounds, pointsLost: total.points_lost / rounds });
  }
  return weeks;
}

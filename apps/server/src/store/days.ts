// Each person's results at the daily deals, which are no part of their record of games.
import { type Days, mergeDay } from '@kings-corner/protocol';
import { daySchema } from '@kings-corner/protocol/person';
import { seal, unseal } from './documents.ts';
import type { Db } from './schema.ts';

const ROWS_A_WRITE = 200;

/** Oldest first. A damaged day is left out, and so a device that has it sends it again. */
export async function daysOf(db: Db, person: string): Promise<Days> {
  const rows = await db
    .selectFrom('days')
    .select(['date', 'result'])
    .where('person', '=', person)
    .orderBy('date')
    .execute();
  return Object.fromEntries(
    rows.flatMap(({ date, result }) => {
      const day = unseal(result, daySchema);
      return day ? [[date, day]] : [];
    }),
  );
}

/** Joins these to the days that the person has. */
export async function mergeDays(db: Db, person: string, added: Days): Promise<void> {
  const known = await daysOf(db, person);
  const rows = Object.entries(added).map(([date, day]) => ({
    person,
    date,
    result: seal(mergeDay(known[date], day)),
  }));
  while (rows.length > 0) {
    await db
      .insertInto('days')
      .values(rows.splice(0, ROWS_A_WRITE))
      .onConflict((row) =>
        row
          .columns(['person', 'date'])
          .doUpdateSet(({ ref }) => ({ result: ref('excluded.result') })),
      )
      .execute();
  }
}

export async function copyDays(db: Db, from: string, into: string): Promise<void> {
  await mergeDays(db, into, await daysOf(db, from));
}

// Copies all the data from one database to another, of either kind, a page of rows at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { primaryKeyOf } from '../create-tables.ts';
import { type Db, TABLE_NAMES, type Tables } from '../schema.ts';

const PAGE_ROWS = 250;

export type Row = Record<string, unknown>;

/** All of a table's rows, in the order of its primary key. */
export async function* pagesOf(db: Db, table: keyof Tables): AsyncGenerator<Row[]> {
  const key = primaryKeyOf(table);
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let page: Row[] = [];
  do {
    const last = page.at(-1);
    page = await db
      .selectFrom(table)
      .selectAll()
      .where(
        last
          ? sql<boolean>`(${columns}) > (${sql.join(key.map((name) => last[name]))})`
          : sql.lit(true),
      )
      .orderBy(columns)
      .limit(PAGE_ROWS)
      .execute();
    if (page.length > 0) yield page;
    // libsql frees its native memory only between turns of the event loop.
    await nextTurn();
  } while (page.length === PAGE_ROWS);
}

/** PostgreSQL refuses U+0000. Only a damaged document holds one, and it stays damaged. */
function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;
}

async function insert(db: Db, table: keyof Tables, page: readonly Row[]): Promise<void> {
  const names = Object.keys(page[0] ?? {});
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const rows = page.map((row) => sql`(${sql.join(names.map((name) => storable(row[name])))})`);
  await sql`insert into ${sql.table(table)} (${columns}) values ${sql.join(rows)}`.execute(db);
}

/** `from` must be one snapshot, and `to` must have no rows. */
export async function copyTables(from: Db, to: Db): Promise<void> {
  for (const table of TABLE_NAMES) {
    for await (const page of pagesOf(from, table)) await insert(to, table, page);
  }
}

/** `tx` is a PostgreSQL transaction. */
export async function replaceTables(from: Db, tx: Db): Promise<void> {
  const tables = sql.join(TABLE_NAMES.map((name) => sql.table(name)));
  await sql`truncate ${tables}`.execute(tx);
  await copyTables(from, tx);
  // Without statistics, the first queries would be planned for empty tables.
  await sql`analyze ${tables}`.execute(tx);
}

/** Whether it holds nothing that anyone made. */
export async function isEmpty(db: Db): Promise<boolean> {
  for (const table of ['rooms', 'persons'] as const) {
    if (await db.selectFrom(table).select(sql.lit(1).as('one')).limit(1).executeTakeFirst()) {
      return false;
    }
  }
  return true;
}

// Reads the old database, which is attached as `old`. Besides rooms it holds `lines`, the lists
// beside a room, and `notes`, named texts in folders such as `person:ID`.
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod';
import type { Database } from '../sqlite/database.ts';

const PAGE_ROWS = 200;

/** One conversion under way. */
export interface Conversion extends Pick<Database, 'db' | 'all' | 'run'> {
  readonly now: number;
  /** How many damaged documents it has met. */
  damaged: number;
}

/** A damaged cell may be of any type. */
export const cell = z.coerce.string();

export function rowsOf<Row>(
  { all }: Conversion,
  sql: string,
  values: readonly (string | number)[],
  schema: z.ZodType<Row>,
): Row[] {
  return all(sql, values).map((row) => schema.parse(row));
}

/** `sql` orders by a unique `cursor`, and its last parameter is the cursor to go on from. */
export async function* eachRow<Row extends { cursor: string | number }>(
  conversion: Conversion,
  sql: string,
  values: readonly (string | number)[],
  schema: z.ZodType<Row>,
): AsyncGenerator<Row> {
  for (let asked = values; ; ) {
    const page = rowsOf(conversion, `${sql} LIMIT ${PAGE_ROWS}`, asked, schema);
    yield* page;
    const last = page[PAGE_ROWS - 1];
    if (!last) return;
    asked = asked.with(-1, last.cursor);
    // libsql frees its native memory only between turns of the event loop.
    await nextTurn();
  }
}

/** Null if it is damaged. */
export function parseText<Value>(text: string, schema: z.core.$ZodType<Value>): Value | null {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    return null;
  }
}

const lineRow = z.object({ cursor: z.number(), text: cell });

/** Oldest first. */
export function eachLine(
  conversion: Conversion,
  code: string,
  list: string,
): AsyncGenerator<{ text: string }> {
  const sql = `SELECT id AS cursor, text FROM old.lines
    WHERE code = ? AND list = ? AND id > ? ORDER BY id`;
  return eachRow(conversion, sql, [code, list, 0], lineRow);
}

const noteRow = z.object({ name: cell, text: cell });

export function notesIn(conversion: Conversion, folder: string): Map<string, string> {
  const sql = 'SELECT name, text FROM notes WHERE folder = ?';
  return new Map(rowsOf(conversion, sql, [folder], noteRow).map(({ name, text }) => [name, text]));
}

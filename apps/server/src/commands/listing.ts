// What the commands that only read have in common. They are safe beside any server.
import { messageOf, OperatorError } from '../operator-error.ts';
import type { Db } from '../store/schema.ts';
import { openReader, requireDatabase } from '../store/storage.ts';
import type { Setup } from './setup.ts';
import { escapeControls, printLines } from './terminal.ts';

export async function withReader(
  { location }: Setup,
  read: (db: Db) => Promise<void>,
): Promise<void> {
  requireDatabase(location);
  try {
    const { db, close } = await openReader(location);
    await read(db).finally(close);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${location.place} could not be read (${messageOf(error)}).`);
  }
}

export interface Layout<Item> {
  readonly heading: string;
  readonly ifNone: string;
  format(item: Item): string;
  toJson(item: Item): unknown;
}

type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

async function* jsonLines<Item>(items: Items<Item>, layout: Layout<Item>): AsyncGenerator<string> {
  let last: string | null = null;
  for await (const item of items) {
    yield last === null ? '[' : `${last},`;
    last = `  ${escapeControls(JSON.stringify(layout.toJson(item)))}`;
  }
  yield last === null ? '[]' : `${last}\n]`;
}

async function* textLines<Item>(items: Items<Item>, layout: Layout<Item>): AsyncGenerator<string> {
  let isFirst = true;
  for await (const item of items) {
    if (isFirst) yield layout.heading;
    isFirst = false;
    yield escapeControls(layout.format(item));
  }
  if (isFirst) yield layout.ifNone;
}

/** Prints each item as it comes, so a long list is never in memory. */
export function printList<Item>(
  items: Items<Item>,
  layout: Layout<Item>,
  asJson: boolean,
): Promise<void> {
  return printLines(asJson ? jsonLines(items, layout) : textLines(items, layout));
}

/** An ISO 8601 time to the minute, in a column of its own width. */
export function formatMinute(time: string | null | undefined): string {
  return (time ?? '').slice(0, 16).replace('T', ' ').padEnd(16);
}

// Reads the lists beside a room. A damaged line costs only itself.
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Store } from './store.ts';

/** A list of years is read in parts, so that no table waits for all of it. */
const LINES_A_READ = 200;

export function soundLines<Item>(lines: readonly string[], schema: z.core.$ZodType<Item>): Item[] {
  return lines.flatMap((text) => {
    try {
      return [z.parse(schema, JSON.parse(text))];
    } catch {
      return [];
    }
  });
}

/** Oldest first. */
export async function readLongList<Item>(
  store: Store,
  { code, list }: { code: string; list: string },
  schema: z.core.$ZodType<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  const count = await store.count(code, list);
  for (let from = 0; from < count; from += LINES_A_READ) {
    if (from > 0) await setImmediate();
    const lines = await store.read(code, list, { from, to: from + LINES_A_READ });
    items.push(...soundLines(lines, schema));
  }
  return items;
}

import * as v from 'valibot';
import type * as z from 'zod/mini';

export interface Stored<Value> {
  read(): Value;
  write(value: Value): void;
  /** Whether the last write will outlast the page. */
  isSaved(): boolean;
}

/** A value in the browser's storage. Where that is blocked, it lasts as long as the page. */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
  schema: z.ZodMiniType<Value> | v.GenericSchema<unknown, Value>,
  initial: Value,
): Stored<Value> {
  const key = `kings-corner:${name}`;
  let unsaved: Value | null = null;
  return {
    isSaved: () => unsaved === null,
    read() {
      try {
        if (unsaved !== null) return unsaved;
        const json: unknown = JSON.parse(window[area].getItem(key) ?? '');
        return 'parse' in schema ? schema.parse(json) : v.parse(schema, json);
      } catch {
        return initial;
      }
    },
    write(value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = value;
      }
    },
  };
}

import type * as z from 'zod/mini';

export interface Stored<Value> {
  read(): Value;
  write(value: Value): void;
}

/** A value in the browser's storage. Where that is blocked, it lasts as long as the page. */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
  schema: z.ZodMiniType<Value>,
  initial: Value,
): Stored<Value> {
  const key = `kings-corner:${name}`;
  let unsaved: Value | null = null;
  return {
    read() {
      try {
        return unsaved ?? schema.parse(JSON.parse(window[area].getItem(key) ?? ''));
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

import * as v from 'valibot';

/** The format of all that the page stores. Format 1 wrote no number. See `session/old-seats.ts`. */
const FORMAT = 3;
const FORMAT_KEY = 'kings-corner:format';

export interface Stored<Value> {
  readonly initial: Value;
  /** The same object until it is written again. */
  read(): Value;
  write(value: Value): void;
  /** Deletes it, so that it reads as its initial value. */
  remove(): void;
  /** Whether the last write will outlast the page. */
  isSaved(): boolean;
  /** Calls back whenever this tab or another has written it. Returns the function that stops that. */
  watch(onChange: (value: Value) => void): () => void;
}

/** A value in the browser's storage. Where that is blocked, it lasts as long as the page. */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Stored<Value> {
  const key = `kings-corner:${name}`;
  let unsaved: Value | null = null;
  let parsed = { json: '', value: initial };
  const watchers = new Set<(value: Value) => void>();

  function save(value?: Value): boolean {
    try {
      // A cached page may be older than the last one to write, and must not undo its work.
      if (Number(window[area].getItem(FORMAT_KEY)) > FORMAT) return false;
      window[area].setItem(FORMAT_KEY, String(FORMAT));
      if (value === undefined) window[area].removeItem(key);
      else window[area].setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  const slot: Stored<Value> = {
    initial,
    isSaved: () => unsaved === null,
    watch(onChange) {
      const onStorage = (event: StorageEvent): unknown =>
        event.key === key && onChange(slot.read());
      watchers.add(onChange);
      addEventListener('storage', onStorage);
      return () => {
        watchers.delete(onChange);
        removeEventListener('storage', onStorage);
      };
    },
    read() {
      try {
        if (unsaved !== null) return unsaved;
        const json = window[area].getItem(key) ?? '';
        if (json === '') return initial;
        if (json !== parsed.json) parsed = { json, value: v.parse(schema, JSON.parse(json)) };
        return parsed.value;
      } catch {
        return initial;
      }
    },
    remove() {
      unsaved = save() ? null : initial;
    },
    write(value) {
      unsaved = save(value) ? null : value;
      for (const watcher of watchers) watcher(value);
    },
  };
  return slot;
}

// Parsed with valibot, which is lighter than zod. Only saved games and records need zod.
import * as v from 'valibot';

/** The format of all that the page stores. Format 1 wrote no number. See `session/old-seats.ts`. */
const FORMAT = 3;
const PREFIX = 'kings-corner:';
const FORMAT_KEY = `${PREFIX}format`;

const AREAS = ['localStorage', 'sessionStorage'] as const;

type Area = (typeof AREAS)[number];

/** The JSON that each key last held. A browser may clear its storage while the page is open. */
const copies: Record<Area, Map<string, string>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};

/** Writes back whatever has gone from storage, and copies what is there. */
export function restoreStorage(): void {
  for (const area of AREAS) {
    try {
      const [storage, copy] = [window[area], copies[area]];
      for (const [key, json] of Object.entries(storage)) {
        if (key.startsWith(PREFIX)) copy.set(key, json);
      }
      for (const [key, json] of copy) if (storage.getItem(key) === null) storage.setItem(key, json);
    } catch {
      // Blocked or full, so the copy stands in.
    }
  }
}

/** Keeps the copy up with other tabs, so that nothing they changed or deleted is brought back. */
export function followOtherTabs(): void {
  addEventListener('storage', ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    if (newValue === null) copies.localStorage.delete(key);
    else copies.localStorage.set(key, newValue);
  });
}

function readJson(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? copies[area].get(key);
  } catch {
    return copies[area].get(key);
  }
}

function writeJson(area: Area, key: string, json: string | undefined): void {
  if (json === undefined) {
    window[area].removeItem(key);
    copies[area].delete(key);
  } else {
    window[area].setItem(key, json);
    copies[area].set(key, json);
  }
}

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
  watch(onChange: (value: Value, fromOtherTab?: StorageEvent) => void): () => void;
}

/** A value in the browser's storage. Where that is blocked, it lasts as long as the page. */
export function stored<Value>(
  area: Area,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Stored<Value> {
  const key = PREFIX + name;
  let unsaved: Value | null = null;
  let parsed = { json: '', value: initial };
  const watchers = new Set<(value: Value) => void>();

  function save(value?: Value): boolean {
    try {
      // A cached page may be older than the last one to write, and must not undo its work.
      if (Number(window[area].getItem(FORMAT_KEY)) > FORMAT) return false;
      writeJson(area, FORMAT_KEY, String(FORMAT));
      writeJson(area, key, JSON.stringify(value));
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
        event.key === key && onChange(slot.read(), event);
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
        const json = readJson(area, key) ?? '';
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

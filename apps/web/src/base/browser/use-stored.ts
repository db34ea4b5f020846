import { useSyncExternalStore } from 'react';
import type { Stored } from './storage.ts';

/** Follows a stored value, in this tab and others. */
export function useStored<Value, Part>(
  { watch, read, initial }: Stored<Value>,
  select: (value: Value) => Part,
): Part {
  return useSyncExternalStore(
    watch,
    () => select(read()),
    () => select(initial),
  );
}

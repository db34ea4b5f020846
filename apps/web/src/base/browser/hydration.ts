// For the components that arrive as HTML, which is rendered at build time. See app/prerender.tsx.
import { type RefObject, useLayoutEffect, useRef, useSyncExternalStore } from 'react';

const subscribeToNothing = () => () => {};

/** True in the build, and in the first render that takes its HTML over. */
export function useIsPrerendered(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );
}

/** A ref for a controlled field. It reports what was entered before React was listening. */
export function useEarlyInput<Field extends HTMLInputElement | HTMLSelectElement>(
  value: unknown,
  onChange?: (value: string) => unknown,
): RefObject<Field | null> {
  const field = useRef<Field>(null);
  const isPrerendered = useIsPrerendered();
  useLayoutEffect(() => {
    if (isPrerendered && field.current && field.current.value !== value) {
      onChange?.(field.current.value);
    }
  });
  return field;
}

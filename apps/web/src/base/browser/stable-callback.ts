import { useCallback, useLayoutEffect, useRef } from 'react';

/** One function for a component's life, which calls the latest handler. For memoized children. */
export function useStableCallback<Values extends unknown[]>(
  handler: ((...values: Values) => void) | undefined,
): (...values: Values) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...values) => latest.current?.(...values), []);
}

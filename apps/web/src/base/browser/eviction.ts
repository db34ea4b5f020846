/**
 * Calls back when local storage is cleared, and when the page is shown again, since no event says
 * that a cookie, a cache or the worker has gone. Returns the function that stops it.
 */
export function watchForEviction(storeAgain: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener('storage', ({ key }) => key === null && storeAgain(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden || storeAgain(), { signal });
  return () => watching.abort();
}

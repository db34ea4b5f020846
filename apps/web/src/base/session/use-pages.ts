import useSWRInfinite from 'swr/infinite';
import { ON_MOUNT } from './fetched.ts';

interface Pages<Page> {
  /** Undefined until the first has come. */
  readonly pages: readonly Page[] | undefined;
  readonly hasFailed: boolean;
  fetchNext(): void;
}

/** A list that comes a page at a time. `fetchPage` gives null if the server was not reached. */
export function usePages<Cursor, Page extends { readonly next: Cursor | null }>(
  name: string,
  fetchPage: (before?: Cursor) => Promise<Page | null>,
): Pages<Page> {
  const { data, error, setSize } = useSWRInfinite(
    (_index, previous: Page | null) =>
      previous?.next === null ? null : { name, before: previous?.next },
    async ({ before }) => (await fetchPage(before)) ?? Promise.reject(new Error('offline')),
    { ...ON_MOUNT, revalidateOnMount: true, revalidateFirstPage: false },
  );
  return {
    pages: data,
    hasFailed: Boolean(error),
    fetchNext: () => setSize((data?.length ?? 0) + 1),
  };
}

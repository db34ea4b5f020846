/** Each conflict means that another process got a write in, so a few tries are plenty. */
const MOST_TRIES = 20;

/** Optimistic concurrency: runs a read, decide and write again for as long as the write conflicts. */
export async function untilSaved<Result>(
  attempt: (tries: number) => Promise<Result | 'conflict'>,
): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const result = await attempt(tries);
    if (result !== 'conflict') return result;
  }
  throw new Error('The store reports a conflict with every write');
}

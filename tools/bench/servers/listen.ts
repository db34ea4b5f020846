import type { Server } from 'node:http';

/** Prints the address in the form that the benchmark waits for. */
export function announce(http: Server): void {
  const address = http.address();
  if (typeof address === 'object') console.log(`http://127.0.0.1:${address?.port}/`);
}

export function listen(http: Server): void {
  http.listen(0, '127.0.0.1', () => announce(http));
}

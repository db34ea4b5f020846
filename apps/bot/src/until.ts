import type { Client, ClientState } from '@kings-corner/client';

/** Resolves with the first thing that `look` finds in a client's state, or rejects if it throws. */
export function until<Found>(
  client: Client,
  look: (state: ClientState) => Found | null | false,
): Promise<Found> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      try {
        const found = look(client.getState());
        if (!found) return;
        resolve(found);
      } catch (error) {
        reject(error);
      }
      unsubscribe();
    };
    const unsubscribe = client.subscribe(check);
    check();
  });
}

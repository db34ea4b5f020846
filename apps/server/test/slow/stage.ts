import { expect, onTestFinished, vi } from 'vitest';
import { personAt } from '../support/device.ts';
import { pushService } from '../support/push-service.ts';
import { testServer } from '../support/server.ts';
import { eventually, hangUp } from '../support/table.ts';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/** A server whose requests all go to a push service on loopback. */
export async function slowServer({
  start = testServer,
  service = null,
  wrapStore = (store) => store,
  ...options
} = {}) {
  const push = service ?? (await pushService());
  onTestFinished(push.close);
  const polls = vi.fn();
  const counted = (store) => ({
    ...store,
    takeDue(...args) {
      const taking = store.takeDue(...args);
      taking.then((codes) => codes.length === 0 && polls(), polls);
      return taking;
    },
  });
  const server = await start({
    ...options,
    fetch: push.fetch,
    wrapStore: (store) => counted(wrapStore(store)),
  });
  await eventually(() => expect(polls).toHaveBeenCalled());

  /** Moves the clock, and waits until the scheduler finds nothing more and this many rooms are open. */
  async function pass(ms, open = 0) {
    polls.mockClear();
    server.clock.advance(ms);
    await eventually(() => expect(polls).toHaveBeenCalled());
    await eventually(() => expect(server.rooms.size).toBe(open));
  }

  /** Closes a tab, and waits until its room has noted that. They linger until the clock moves. */
  async function close(client) {
    await hangUp(server, client);
    await server.rooms.runDue(client.room.code);
  }

  /** Makes a client's member a person whose device gets notifications. */
  async function reach(client, name) {
    const device = await personAt(server.url, name, client);
    return Object.assign(await push.reach(device), { device });
  }

  return { ...server, push, pass, close, reach };
}

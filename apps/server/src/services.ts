// What the server gives its rooms.
import type { Clock } from '@kings-corner/protocol';
import type { Services, Uptime } from '@kings-corner/room';
import type { Random } from '@kings-corner/rules';
import type { Logger } from 'pino';
import type { PooledThinker } from './bots/thinker.ts';
import { keyFor } from './people/tickets.ts';
import { pushNotifier } from './push/notify.ts';
import type { Store } from './store/store.ts';

/** The parts of a server that differ between a real one and a test's. */
export interface Resources {
  readonly store: Store;
  readonly thinker: PooledThinker;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly random: Random;
  /** Reaches push services, and nothing else. */
  readonly fetch: typeof fetch;
  readonly log: Logger;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms).unref();
    return () => clearTimeout(timer);
  },
};

export function servicesFrom(resources: Resources, isPushOn: boolean): Services {
  return {
    ...resources,
    store: resources.store.rooms,
    presence: resources.store.presence,
    keyFor,
    notify: isPushOn ? pushNotifier(resources) : async () => null,
  };
}

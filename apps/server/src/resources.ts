import type { Clock } from '@kings-corner/protocol';
import type { Uptime } from '@kings-corner/room';
import type { Random } from '@kings-corner/rules';
import type { Logger } from 'pino';
import type { Store } from './store/store.ts';
import type { CountingThinker } from './thinker.ts';

/** The parts of a server that differ between a real one and a test's. */
export interface Resources {
  readonly store: Store;
  readonly thinker: CountingThinker;
  readonly clock: Clock;
  readonly uptime: Uptime;
  readonly random: Random;
  /** Reaches push services, and nothing else. */
  readonly fetch: typeof fetch;
  readonly log: Logger;
}

import type { Random } from '@kings-corner/rules';
import type { Logger } from 'pino';
import type { Thinker } from '../bots/thinker.ts';
import type { Clock } from '../clock.ts';
import type { Presence } from '../store/presence.ts';
import type { Store } from '../store/store.ts';

/** The outside world, as the open rooms of a process use it. */
export interface Services {
  readonly store: Store;
  readonly presence: Presence;
  readonly thinker: Thinker;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Logger;
}

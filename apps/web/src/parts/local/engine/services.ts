// What the page gives its rooms.

import { planNormalTurn, planTurn } from '@kings-corner/bots';
import type { Clock, GameKind } from '@kings-corner/protocol';
import {
  NO_TIME_ZONES,
  type Services,
  SINGLE_PROCESS,
  type Thinker,
  Uptime,
} from '@kings-corner/room';
import type { Action, Random } from '@kings-corner/rules';
import { storeFor } from './store.ts';

const clock: Clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

export const random: Random = (bound) => {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return Math.floor((bits / 2 ** 32) * bound);
};

const LONGEST_DOWNLOAD_MS = 5000;

/** Normal plays a turn for a level whose weights cannot be fetched, or are still on their way. */
const thinker: Thinker = {
  plan: (level, view, seed) =>
    new Promise<readonly Action[]>((resolve, reject) => {
      const cancel = clock.after(LONGEST_DOWNLOAD_MS, reject);
      planTurn(level, view, seed).then(resolve, reject).finally(cancel);
    }).catch(() => planNormalTurn(view)),
};

export function servicesFor(kind: GameKind): Services {
  return {
    store: storeFor(kind),
    presence: SINGLE_PROCESS,
    thinker,
    clock,
    uptime: new Uptime(clock),
    zones: NO_TIME_ZONES,
    random,
    notify: async () => null,
    log: { error: ({ err }) => reportError(err) },
    // Nothing leaves the device, so a secret needs no hash.
    keyFor: (_code, secret) => secret,
  };
}

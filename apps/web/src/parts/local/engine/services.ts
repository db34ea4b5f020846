// What the page gives its rooms.

import { planTurn } from '@kings-corner/bots';
import type { Clock, GameKind } from '@kings-corner/protocol';
import {
  NO_TIME_ZONES,
  type Services,
  SINGLE_PROCESS,
  type Thinker,
  Uptime,
} from '@kings-corner/room';
import type { Random } from '@kings-corner/rules';
import { think } from '../../coach/think.ts';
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

/** Only Hard takes long enough to need the worker, and it thinks here if that cannot be fetched. */
const thinker: Thinker = {
  async plan(level, view, seed) {
    const here = (): ReturnType<typeof planTurn> => planTurn(level, view, seed);
    return level === 'hard'
      ? think((jobs) => jobs.planTurn(level, view, seed)).catch(here)
      : here();
  },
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

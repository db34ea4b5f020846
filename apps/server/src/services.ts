// What the server gives its rooms.

import type { Clock } from '@kings-corner/protocol';
import type { Services } from '@kings-corner/room';
import { timeZones } from './game-night/zones.ts';
import { keyFor } from './people/tickets.ts';
import { pushNotifier } from './push/notify.ts';
import type { Resources } from './resources.ts';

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
    zones: timeZones(),
    notify: isPushOn ? pushNotifier(resources) : async () => null,
  };
}

// What the server gives its rooms.
import { createHash } from 'node:crypto';
import { t } from '@kings-corner/messages';
import type { Clock } from '@kings-corner/protocol';
import type { Presence, Services, Uptime } from '@kings-corner/room';
import type { Random } from '@kings-corner/rules';
import type { Logger } from 'pino';
import type { PooledThinker } from './bots/thinker.ts';
import { pushNotifier } from './push/notify.ts';
import { roomStore } from './store/room-store.ts';
import type { Store } from './store/store.ts';

const KEY_BYTES = 16;
const DIRECTION_ISOLATES = /[\u2068\u2069]/g;

/** The parts of a server that differ between a real one and a test's. */
export interface Resources {
  readonly store: Store;
  readonly presence: Presence;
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

/** What is kept of a secret. The code is mixed in, so one secret gives each room another key. */
export function keyFor(code: string, secret: string): string {
  return createHash('sha256')
    .update(`${code} ${secret}`)
    .digest()
    .toString('base64url', 0, KEY_BYTES);
}

/** Programs get a name as plain text, with none of the marks that a page lays it out by. */
export function nameAfter(name: string): string {
  return t('server.defaultTableName', { name }).replace(DIRECTION_ISOLATES, '');
}

export function servicesFrom(resources: Resources, isPushOn: boolean): Services {
  return {
    ...resources,
    store: roomStore(resources.store, resources.log),
    keyFor,
    nameAfter,
    notify: isPushOn ? pushNotifier(resources) : async () => null,
  };
}

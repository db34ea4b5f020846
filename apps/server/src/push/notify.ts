// Takes a room's notice to each device that holds the member's seat and asked for notifications.
import { WEEK_MS } from '@kings-corner/protocol';
import { isAboutGameNight, type Notice, type Room, type Services } from '@kings-corner/room';
import type { Resources } from '../resources.ts';
import { devicesHolding, writeDevice } from '../store/devices.ts';
import { readPerson } from '../store/persons.ts';
import { type Delivery, PushSender } from './sender.ts';
import type { Subscription } from './subscription.ts';

const FIRST_RETRY_MS = 60_000;
const RETRY_GROWTH = 4;
/** No service is left alone for longer. A wait with more left was noted by a clock that was wrong. */
const LONGEST_WAIT_MS = WEEK_MS;

/** The same at each try. */
function idOf(room: Room, notice: Notice): string {
  const { code, gamesStarted, match, gameNight } = room;
  const { kind, from } = notice;
  if (isAboutGameNight(notice)) return [code, gameNight?.at, kind].join();
  const turn = [gamesStarted, match?.game.sheet.length, match?.game.round.turns.length];
  return [code, ...turn, kind, from].join();
}

/** What a delivery changes in its subscription: nothing if undefined. */
type Update = Partial<Subscription> | undefined;

function updateFor(delivery: Delivery, retriedId: string | null, now: number): Update {
  if (delivery.outcome === 'gone') return { hasLapsed: true };
  if (delivery.outcome !== 'later') return retriedId === null ? undefined : { took: retriedId };
  const waitMs = Math.min(delivery.waitMs, LONGEST_WAIT_MS);
  return waitMs > 0 ? { notBefore: now + waitMs } : undefined;
}

export function pushNotifier(resources: Resources): Services['notify'] {
  const { store, clock } = resources;
  const sender = new PushSender(resources);

  /** The devices are read afresh, since one may have subscribed anew meanwhile. */
  async function update(code: string, key: string, updates: Map<string, Update>): Promise<void> {
    if ([...updates.values()].every((change) => change === undefined)) return;
    await store.transaction(async ({ db }) => {
      for (const device of await devicesHolding(db, code, key)) {
        const change = device.push ? updates.get(device.push.endpoint) : undefined;
        if (!device.push || change === undefined) continue;
        await writeDevice(db, { ...device, push: { ...device.push, ...change } });
      }
    });
  }

  return async (room, key, notice) => {
    const [id, now] = [idOf(room, notice), clock.now()];

    async function deliver(to: Subscription, person: string | null): Promise<Delivery> {
      if (notice.tries > 1 && to.took === id) return { outcome: 'taken' };
      const waitMs = (to.notBefore ?? now) - now;
      if (waitMs > 0 && waitMs <= LONGEST_WAIT_MS) return { outcome: 'later', waitMs };
      const chosen = person && (await readPerson(store.db, person))?.language;
      const { lifeOf, messageFor } = await import('./message.ts');
      const message = await messageFor(room, notice, chosen ?? to.language ?? null, now);
      return sender.deliver(to, message, lifeOf(room, notice, now));
    }

    const devices = await devicesHolding(store.db, room.code, key);
    const sent = await Promise.all(
      devices.flatMap(({ push, person }) =>
        push && !push.hasLapsed
          ? deliver(push, person).then((one) => ({ endpoint: push.endpoint, ...one }))
          : [],
      ),
    );
    const waits = sent.flatMap((one) => (one.outcome === 'later' ? one.waitMs : []));
    const retriedId = waits.length > 0 ? id : null;
    const updates = sent.map((one) => [one.endpoint, updateFor(one, retriedId, now)] as const);
    await update(room.code, key, new Map(updates));
    if (waits.length === 0) return null;
    return Math.max(Math.min(...waits), FIRST_RETRY_MS * RETRY_GROWTH ** (notice.tries - 1));
  };
}

// Takes a room's notice to each device of the member's person that asked for notifications.
import { WEEK_MS } from '@kings-corner/protocol';
import type { Notice, Room, Services } from '@kings-corner/room';
import { readHolder } from '../people/keys.ts';
import { type Person, readPerson, withSubscriptions, writePerson } from '../people/person.ts';
import type { Resources } from '../services.ts';
import { transact } from '../store/draft.ts';
import type { Notes } from '../store/notes.ts';
import { Courier, type Delivery } from './courier.ts';
import { lifeOf, messageFor } from './message.ts';
import type { Subscription } from './subscription.ts';

const FIRST_RETRY_MS = 60_000;
const RETRY_GROWTH = 4;
/** No service is left alone for longer. A wait with more left was noted by a clock that was wrong. */
const LONGEST_WAIT_MS = WEEK_MS;

function holderOf(notes: Notes, code: string, key: string): Promise<Person | null> {
  return transact(notes, async (draft) => {
    const id = await readHolder(draft, code, key);
    return id === null ? null : readPerson(draft, id);
  });
}

/** The same at each try. */
function idOf({ code, gamesStarted, match }: Room, { kind, from }: Notice): string {
  const turn = [gamesStarted, match?.game.sheet.length, match?.game.round.turns.length];
  return [code, ...turn, kind, from].join();
}

/** What a delivery changes in its subscription: nothing if undefined, and null ends it. */
type Update = Partial<Subscription> | null | undefined;

function updateFor(delivery: Delivery, retriedId: string | null, now: number): Update {
  if (delivery.outcome === 'gone') return null;
  if (delivery.outcome !== 'later') return retriedId === null ? undefined : { took: retriedId };
  const waitMs = Math.min(delivery.waitMs, LONGEST_WAIT_MS);
  return waitMs > 0 ? { notBefore: now + waitMs } : undefined;
}

/** The person is read afresh, since a device may have subscribed anew meanwhile. */
async function updateSubscriptions(
  notes: Notes,
  id: string,
  updates: ReadonlyMap<string, Update>,
): Promise<void> {
  if ([...updates.values()].every((update) => update === undefined)) return;
  await transact(notes, async (draft) => {
    const person = await readPerson(draft, id);
    if (!person) return;
    const changed = withSubscriptions(person, ({ push }) => {
      const update = push && updates.get(push.endpoint);
      return push && update !== null ? { ...push, ...update } : undefined;
    });
    writePerson(draft, changed);
  });
}

export function pushNotifier(resources: Resources): Services['notify'] {
  const { store, clock } = resources;
  const courier = new Courier(resources);

  return async (room, key, notice) => {
    const person = await holderOf(store, room.code, key);
    const subscriptions = person?.devices.flatMap(({ push }) => push ?? []) ?? [];
    if (!person || subscriptions.length === 0) return null;
    const [id, now] = [idOf(room, notice), clock.now()];
    const { language: chosen } = person;

    async function deliver(to: Subscription): Promise<Delivery> {
      if (notice.tries > 1 && to.took === id) return { outcome: 'taken' };
      const waitMs = (to.notBefore ?? now) - now;
      if (waitMs > 0 && waitMs <= LONGEST_WAIT_MS) return { outcome: 'later', waitMs };
      const message = await messageFor(room, notice, chosen ?? to.language ?? null, now);
      return courier.deliver(to, message, lifeOf(room, notice, now));
    }

    const sent = await Promise.all(
      subscriptions.map(async (to) => ({ endpoint: to.endpoint, ...(await deliver(to)) })),
    );
    const waits = sent.flatMap((one) => (one.outcome === 'later' ? one.waitMs : []));
    const retriedId = waits.length > 0 ? id : null;
    const updates = sent.map((one) => [one.endpoint, updateFor(one, retriedId, now)] as const);
    await updateSubscriptions(store, person.id, new Map(updates));
    if (waits.length === 0) return null;
    return Math.max(Math.min(...waits), FIRST_RETRY_MS * RETRY_GROWTH ** (notice.tries - 1));
  };
}

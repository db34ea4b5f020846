// What an operator may do to a table. An order is a write like any other process's, so it needs no
// server to be running, and one that is catches up.
import { parseCode } from '@kings-corner/protocol';
import { type Room, unlockedByOperator, withOwnerLink } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseDocument } from '../store/document.ts';
import { roomStore } from '../store/room-store.ts';
import type { Store } from '../store/store.ts';

/** A table in play writes between the tries. */
const MAX_TRIES = 100;

const code = z.string().refine((text) => parseCode(text) === text);

export const orderSchema = z.union([
  z.object({ kind: z.enum(['unlock', 'delete']), code }),
  /** `key` is the hash of the link's secret. */
  z.object({ kind: z.literal('owner-link'), code, key: z.string() }),
]);

export const outcomeSchema = z.enum([
  'saved',
  'repeat',
  'unknown-table',
  'unreadable-table',
  'unavailable',
  'unconfirmed',
]);

export type Order = z.output<typeof orderSchema>;
export type Outcome = z.output<typeof outcomeSchema>;

function changedBy(order: Order, room: Room): Room | null {
  if (order.kind === 'owner-link') return withOwnerLink(room, order.key, Date.now());
  return room.settings.locked ? unlockedByOperator(room, Date.now()) : null;
}

async function attempt(order: Order, store: Store, log: Logger): Promise<Outcome | 'conflict'> {
  const stored = await store.load(order.code);
  if (!stored) return 'unknown-table';
  // A table that cannot be read can still be deleted.
  if (order.kind === 'delete') return store.remove(order.code, stored.version);
  const room = parseDocument(stored);
  if (!room) return 'unreadable-table';
  const changed = changedBy(order, room);
  return changed ? roomStore(store, log).save(changed, []) : 'repeat';
}

/** Never rejects. */
export async function carryOut(order: Order, store: Store, log: Logger): Promise<Outcome> {
  try {
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const outcome = await attempt(order, store, log);
      if (outcome !== 'conflict') return outcome;
    }
  } catch (err) {
    log.error({ err }, 'Could not read a table');
  }
  return 'unavailable';
}

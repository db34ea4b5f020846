// What processes tell each other, through NOTIFY.
import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import * as z from 'zod';
import type { Db } from '../schema.ts';
import { Batcher } from './batch.ts';
import { CHANNEL, type Connection } from './connection.ts';

/** PostgreSQL takes less than 8,000 bytes, and the sender's id needs some. */
const PAYLOAD_BYTES = 7800;

const itemSchema = z.union([
  z.tuple([z.literal('room'), z.string(), z.number()]),
  z.tuple([z.enum(['presence', 'access']), z.string()]),
]);
const payloadSchema = z.object({ from: z.string(), items: z.array(itemSchema) });

type Item = z.output<typeof itemSchema>;

interface Events {
  room: [code: string, version: number];
  presence: [code: string];
  access: [topic: string];
}

function formatPayloads(from: string, items: readonly Item[]): string[] {
  const groups: Item[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item)) + 1;
    if (bytes + size > PAYLOAD_BYTES) {
      groups.push([]);
      bytes = 0;
    }
    groups.at(-1)?.push(item);
    bytes += size;
  }
  return groups.map((group) => JSON.stringify({ from, items: group }));
}

/** Anyone with access to the database can notify the channel. */
function parsePayload(text: string): z.output<typeof payloadSchema> | null {
  try {
    return payloadSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Emits what the other processes send. */
export class News extends EventEmitter<Events> {
  private readonly outbox = new Batcher<Item>((items) => this.notify(items));

  constructor(private readonly connection: Connection) {
    super();
    connection.on('notification', (text) => this.hear(text));
  }

  /** Goes out soon, together with other news. It is lost if the connection is. */
  send(item: Item): void {
    void this.outbox.add(item);
  }

  /** Goes out if and when the transaction commits. */
  async sendOnCommit(tx: Db, items: readonly Item[]): Promise<void> {
    for (const payload of formatPayloads(this.connection.id, items)) {
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(tx);
    }
  }

  drained(): Promise<void> {
    return this.outbox.drained();
  }

  /** Apart from the writes, since a transaction that notifies locks out all others as it commits. */
  private async notify(items: readonly Item[]): Promise<void> {
    const statement = 'select pg_notify($1, payload) from unnest($2::text[]) as payload';
    const payloads = formatPayloads(this.connection.id, items);
    await this.connection.query('notify', statement, [CHANNEL, payloads]).catch(() => {});
  }

  private hear(text: string): void {
    const payload = parsePayload(text);
    if (!payload || payload.from === this.connection.id) return;
    for (const item of payload.items) {
      if (item[0] === 'room') this.emit('room', item[1], item[2]);
      else this.emit(item[0], item[1]);
    }
  }
}

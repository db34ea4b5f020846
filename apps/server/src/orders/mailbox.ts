// Only one process writes a SQLite file, so a command hands its order to the server that has it.
// Files reach that server wherever the data folder does, on any system, and from nobody else.
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { z } from 'zod';
import { ensurePrivateFile, ensurePrivateFolder } from '../store/files.ts';
import { type Order, orderSchema, outcomeSchema } from './orders.ts';

const COLLECT_EVERY_MS = 500;
const STALE_MS = 60_000;
const LOOK_EVERY_MS = 50;
/** How long an order waits to be collected, and then for its receipt. */
const PATIENCE_MS = { collection: 3000, receipt: 10_000 };

/** `site` is where people reach the server. */
const receiptSchema = z.object({ outcome: outcomeSchema, site: z.string() });

export type Receipt = z.output<typeof receiptSchema>;

function mailboxOf(databaseFile: string): string {
  return join(dirname(databaseFile), 'orders');
}

function post(file: string, letter: Order | Receipt): void {
  ensurePrivateFile(`${file}.partial`);
  writeFileSync(`${file}.partial`, JSON.stringify(letter));
  renameSync(`${file}.partial`, file);
}

/** Null if it is not there. Of two processes that reach for a letter, one gets it. */
function take(file: string): unknown {
  const taken = `${file}.${randomUUID()}.taken`;
  try {
    renameSync(file, taken);
  } catch {
    return null;
  }
  try {
    return JSON.parse(readFileSync(taken, 'utf8'));
  } finally {
    rmSync(taken);
  }
}

/** What an interrupted command left must not be carried out months later. */
function isStale(file: string): boolean {
  const postedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  return Date.now() - postedAt > STALE_MS;
}

async function waitFor(isSo: () => boolean, patienceMs: number): Promise<void> {
  for (let ms = 0; ms < patienceMs && !isSo(); ms += LOOK_EVERY_MS) await sleep(LOOK_EVERY_MS);
}

/** An order that is `uncollected` has been taken back, and will never be carried out. */
export async function sendOrder(
  databaseFile: string,
  order: Order,
): Promise<Receipt | 'uncollected' | 'unanswered'> {
  const letter = join(mailboxOf(databaseFile), randomUUID());
  ensurePrivateFolder(dirname(letter));
  post(`${letter}.order`, order);
  await waitFor(() => !existsSync(`${letter}.order`), PATIENCE_MS.collection);
  if (take(`${letter}.order`)) return 'uncollected';
  await waitFor(() => existsSync(`${letter}.receipt`), PATIENCE_MS.receipt);
  return receiptSchema.safeParse(take(`${letter}.receipt`)).data ?? 'unanswered';
}

/** Returns the function that stops it. */
export function collectOrders(
  databaseFile: string,
  serve: (order: Order) => Promise<Receipt>,
  log: Logger,
): () => void {
  const mailbox = mailboxOf(databaseFile);

  async function collect(): Promise<void> {
    const names = existsSync(mailbox) ? readdirSync(mailbox) : [];
    for (const name of names) {
      const file = join(mailbox, name);
      if (isStale(file)) rmSync(file, { force: true });
      const order = name.endsWith('.order') && take(file);
      if (!order) continue;
      const receipt = await serve(orderSchema.parse(order));
      post(join(mailbox, name.replace(/order$/, 'receipt')), receipt);
    }
  }

  const onError = (err: unknown): void => log.error({ err }, 'Could not serve a command');
  const rounds = setInterval(() => collect().catch(onError), COLLECT_EVERY_MS).unref();
  return () => clearInterval(rounds);
}

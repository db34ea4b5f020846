// tables unlock, tables delete and tables owner-link.
import { randomBytes } from 'node:crypto';
import { formatCode, parseCode } from '@kings-corner/protocol';
import { OWNER_LINK_DAYS } from '@kings-corner/room';
import { createLog } from '../log.ts';
import { homeNetworkUrl, localUrl } from '../network.ts';
import { messageOf, OperatorError } from '../operator-error.ts';
import { type Receipt, sendOrder } from '../orders/mailbox.ts';
import { carryOut, type Order, type Outcome } from '../orders/orders.ts';
import { keyFor } from '../services.ts';
import { parseSettings, type Settings } from '../settings.ts';
import { existingDatabaseFile, FolderInUse, openStorage } from '../store/storage.ts';

const SECRET_BYTES = 18;
/** The folder may be held by another command, or by a server that is starting or stopping. */
const MAX_TRIES = 4;

const FAULTS: Record<Exclude<Outcome, 'saved' | 'repeat'>, (table: string) => string> = {
  'unknown-table': (table) => `There is no table ${table}. List them with: kings-corner tables`,
  'unreadable-table': (table) => `Table ${table} is damaged. Restore a backup, or delete it.`,
  unavailable: (table) =>
    `Table ${table} could not be written, and is unchanged. Check that the store is sound and has room.`,
  unconfirmed: (table) => `No answer came, so table ${table} may be unchanged. Try again.`,
};

function siteFrom({ host = '::', port }: Settings): string {
  const address = { address: host, port, family: '' };
  return homeNetworkUrl(address) ?? localUrl(address);
}

async function carryOutHere(order: Order, settings: Settings, home: string): Promise<Receipt> {
  const log = createLog('error', process.stderr);
  const { store } = await openStorage(settings, home, log, 'command');
  try {
    return { outcome: await carryOut(order, store, log), site: siteFrom(settings) };
  } finally {
    await store.close();
  }
}

async function deliver(order: Order, settings: Settings, home: string): Promise<Receipt> {
  if (settings.redisUrl) return carryOutHere(order, settings, home);
  const file = existingDatabaseFile(settings, home);
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    try {
      return await carryOutHere(order, settings, home);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
    const receipt = await sendOrder(file, order).catch((error: unknown) => {
      throw new OperatorError(`The order could not be left for the server (${messageOf(error)}).`);
    });
    if (receipt === 'unanswered') return { outcome: 'unconfirmed', site: '' };
    if (receipt !== 'uncollected') return receipt;
  }
  throw new OperatorError(
    `The server that has ${file} takes no commands. Nothing was changed. Restart it, and try again.`,
  );
}

/** `home` is the folder of the built command. */
export async function giveOrder(kind: Order['kind'], typed: string, home: string): Promise<void> {
  const settings = parseSettings(process.env);
  const code = parseCode(typed);
  if (!code) {
    throw new OperatorError('That is not a table’s code. List them with: kings-corner tables');
  }
  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  const order = kind === 'owner-link' ? { kind, code, key: keyFor(code, secret) } : { kind, code };
  const { outcome, site } = await deliver(order, settings, home);
  const table = formatCode(code);
  if (outcome === 'repeat') console.log(`Table ${table} was not locked.`);
  else if (outcome !== 'saved') throw new OperatorError(FAULTS[outcome](table));
  else if (kind === 'unlock') console.log(`Unlocked table ${table}.`);
  else if (kind === 'delete') console.log(`Deleted table ${table}.`);
  else {
    // The link alone is on standard output, for a script to pass on.
    console.error(`This makes one person the owner of ${table}, within ${OWNER_LINK_DAYS} days:`);
    console.log(`${settings.publicUrl?.href ?? site}t/${code}#owner=${secret}`);
  }
}

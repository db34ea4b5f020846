// The commands that change a table or a person.
import { setTimeout as sleep } from 'node:timers/promises';
import { DEVICE_LINK, formatCode, parseCode } from '@kings-corner/protocol';
import { OWNER_LINK_DAYS } from '@kings-corner/room';
import * as z from 'zod';
import {
  type Answer,
  carryOut,
  type PersonRequest,
  type Request,
  type TableRequest,
} from '../control/requests.ts';
import { askServer } from '../control/socket.ts';
import { createLog } from '../log.ts';
import { homeNetworkUrl, localUrl } from '../network.ts';
import { OperatorError } from '../operator-error.ts';
import type { Settings } from '../settings.ts';
import type { Location } from '../store/location.ts';
import { FolderInUse, openStorage, requireDatabase } from '../store/storage.ts';
import type { Setup } from './setup.ts';

/** The folder may be held by another command, or by a server that is starting or stopping. */
const RETRY = { tries: 40, pauseMs: 250 };

const failureSchema = z.object({ msg: z.string(), err: z.object({ message: z.string() }) });

function siteFrom({ host = '::', port }: Settings): string {
  const address = { address: host, port, family: '' };
  return homeNetworkUrl(address) ?? localUrl(address);
}

/** The outcome has a line of its own, so all that the log can add is a failure's cause. */
function printCause(line: string): void {
  const logged = failureSchema.safeParse(JSON.parse(line)).data;
  if (logged) console.error(`${logged.msg} (${logged.err.message}).`);
}

/** Null if another process has the SQLite file. */
async function carryOutHere(
  request: Request,
  location: Location,
  site: string,
): Promise<Answer | null> {
  const log = createLog('error', { write: printCause });
  try {
    const store = await openStorage(location, log, 'command');
    return { ...(await carryOut(request, store, log).finally(() => store.close())), site };
  } catch (error) {
    if (error instanceof FolderInUse) return null;
    throw error;
  }
}

async function deliver(request: Request, { settings, location }: Setup): Promise<Answer> {
  requireDatabase(location);
  for (let tries = 0; tries < RETRY.tries; tries += 1) {
    const answer =
      (await carryOutHere(request, location, siteFrom(settings))) ??
      (await askServer(location.folder, request));
    if (answer) return { ...answer, site: settings.publicUrl?.href ?? answer.site };
    await sleep(RETRY.pauseMs);
  }
  throw new OperatorError(
    `The Kings Corner that is using ${location.folder} does not answer. Nothing was changed. Run this where it runs, as with docker compose exec, or stop it first.`,
  );
}

function requireDone({ outcome }: Answer, subject: string): void {
  if (outcome === 'saved' || outcome === 'repeat') return;
  const faults = {
    'unknown-table': `There is no ${subject}. List them with: kings-corner tables`,
    'unknown-person': `There is no ${subject}. List them with: kings-corner people`,
    'unreadable-table': `The data of ${subject} is damaged. Restore a backup, or delete it.`,
    unavailable: `The store could not be written, so ${subject} is unchanged. Check that it is sound and has room.`,
    unconfirmed: `The store did not confirm it, so ${subject} may be unchanged. Try again.`,
  };
  throw new OperatorError(faults[outcome]);
}

/** The link alone is on standard output, for a script to pass on. */
function printLink(explanation: string, link: string): void {
  console.error(explanation);
  console.log(link);
}

export async function changeTable(
  action: TableRequest['action'],
  typed: string,
  setup: Setup,
): Promise<void> {
  const code = parseCode(typed);
  if (!code) {
    throw new OperatorError('That is not a table’s code. List them with: kings-corner tables');
  }
  const table = formatCode(code);
  const answer = await deliver({ action, code }, setup);
  requireDone(answer, `table ${table}`);
  if (answer.outcome === 'repeat') console.log(`Table ${table} was not locked.`);
  else if (action === 'unlock') console.log(`Unlocked table ${table}.`);
  else if (action === 'delete') console.log(`Deleted table ${table}.`);
  else {
    printLink(
      `This makes one person the owner of ${table}, within ${OWNER_LINK_DAYS} days:`,
      `${answer.site}t/${code}#owner=${answer.secret}`,
    );
  }
}

export async function changePerson(
  action: PersonRequest['action'],
  id: string,
  setup: Setup,
): Promise<void> {
  const person = `person ${JSON.stringify(id)}`;
  const answer = await deliver({ action, id }, setup);
  requireDone(answer, person);
  if (action === 'forget') console.log(`Forgot ${person}.`);
  else {
    printLink(
      'This makes one device this person’s, within a week. Send it only to them:',
      `${answer.site}${DEVICE_LINK}${answer.secret}`,
    );
  }
}

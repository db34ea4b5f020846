// What an operator may change. It needs no server to be running, and one that is tells its viewers.
import { randomBytes } from 'node:crypto';
import { parseCode } from '@kings-corner/protocol';
import { unlockedByOperator, withOwnerLink } from '@kings-corner/room';
import type { Logger } from 'pino';
import * as z from 'zod';
import { offerLink } from '../people/pairing.ts';
import { keyFor } from '../people/tickets.ts';
import { forgetPerson } from '../store/forget.ts';
import type { Store } from '../store/store.ts';

const SECRET_BYTES = 18;

const tableRequest = z.object({
  action: z.enum(['unlock', 'delete', 'owner-link']),
  code: z.string().refine((text) => parseCode(text) === text),
});
const personRequest = z.object({ action: z.enum(['forget', 'link']), id: z.string() });
export const requestSchema = z.union([tableRequest, personRequest]);

const resultSchema = z.object({
  outcome: z.enum([
    'saved',
    'repeat',
    'unknown-table',
    'unknown-person',
    'unreadable-table',
    'unavailable',
    'unconfirmed',
  ]),
  /** Of the link that was asked for. */
  secret: z.string().optional(),
});
/** `site` is where people reach the server. */
export const answerSchema = resultSchema.extend({ site: z.string() });

export type TableRequest = z.output<typeof tableRequest>;
export type PersonRequest = z.output<typeof personRequest>;
export type Request = TableRequest | PersonRequest;
export type Answer = z.output<typeof answerSchema>;
type Result = z.output<typeof resultSchema>;

async function onTable({ action, code }: TableRequest, store: Store): Promise<Result> {
  if (action === 'delete') return { outcome: await store.deleteTable(code) };
  const now = store.clock.now();
  if (action === 'unlock') {
    const outcome = await store.amend(code, (room) =>
      room.settings.locked ? unlockedByOperator(room, now) : 'repeat',
    );
    return { outcome };
  }
  const secret = randomBytes(SECRET_BYTES).toString('base64url');
  const outcome = await store.amend(code, (room) => withOwnerLink(room, keyFor(code, secret), now));
  return { outcome, secret };
}

async function onPerson({ action, id }: PersonRequest, store: Store): Promise<Result> {
  if (action === 'forget') {
    return { outcome: (await forgetPerson(store, id)) ? 'saved' : 'unknown-person' };
  }
  const secret = await offerLink(store, id, store.clock.now());
  return secret ? { outcome: 'saved', secret } : { outcome: 'unknown-person' };
}

/** Never rejects. */
export async function carryOut(request: Request, store: Store, log: Logger): Promise<Result> {
  try {
    return await ('code' in request ? onTable(request, store) : onPerson(request, store));
  } catch (err) {
    log.error({ err }, 'Could not carry out a command');
    return { outcome: 'unconfirmed' };
  }
}

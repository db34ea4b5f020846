// Finds the table that `create` or `open` asks for, within the limits on the asker's address.
import { createHash, timingSafeEqual } from 'node:crypto';
import { parseCode, type Refusal } from '@kings-corner/protocol';
import { ENTRY_INTENTS } from '@kings-corner/protocol/intents';
import type { Limits } from '../limits.ts';
import { refusal } from '../live/persistence.ts';
import { keyFor, type Rooms } from '../live/rooms.ts';
import { parseIntent } from './parse.ts';

export interface EntranceOptions {
  readonly rooms: Rooms;
  readonly limits: Limits;
  /** Asked of whoever creates a table, if set. */
  readonly password: string | null;
}

export interface Ticket {
  readonly ok: true;
  readonly code: string;
  readonly key: string;
}

function isSameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

export async function ticketToCreate(
  payload: unknown,
  address: string,
  { rooms, limits, password }: EntranceOptions,
): Promise<Ticket | Refusal> {
  const parsed = parseIntent(ENTRY_INTENTS.create, payload);
  if (!parsed.ok) return parsed;
  const { intent } = parsed;
  if (password !== null) {
    if (await limits.wrongGuesses.isSpent(address)) return refusal('too-fast');
    if (!isSameText(intent.password ?? '', password)) {
      await limits.wrongGuesses.allows(address);
      return refusal('wrong-password');
    }
  }
  if (!(await limits.newTables.allows(address))) return refusal('too-fast');
  const code = await rooms.create(intent);
  return typeof code === 'string' ? { ok: true, code, key: keyFor(code, intent.secret) } : code;
}

export async function ticketToOpen(
  payload: unknown,
  address: string,
  { rooms, limits }: EntranceOptions,
): Promise<Ticket | Refusal> {
  const parsed = parseIntent(ENTRY_INTENTS.open, payload);
  if (!parsed.ok) return parsed;
  const code = parseCode(parsed.intent.code);
  if (!code) return refusal('unknown-table');
  const key = keyFor(code, parsed.intent.secret);
  // A member is not guessing, and must get back in whatever others behind their address have done.
  if ((await limits.wrongGuesses.isSpent(address)) && !(await rooms.hasMember(code, key))) {
    return refusal('too-fast');
  }
  return { ok: true, code, key };
}

import { createHash, timingSafeEqual } from 'node:crypto';
import { type RoomIntentName, refusal } from '@kings-corner/protocol';
import type { Gate, Rooms } from '@kings-corner/room';
import { Allowance, type Limits } from '../limits.ts';
import type { SocketKeys } from './key-watch.ts';

/** These call for everyone's attention, and so have a lower rate of their own. */
const TALK = new Set<RoomIntentName | 'knock'>(['chat', 'nudge', 'claim', 'knock']);

export interface GateOptions {
  readonly rooms: Rooms;
  readonly limits: Limits;
  /** Asked of whoever creates a table, if set. */
  readonly password: string | null;
}

function isSameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** The password and the limits, for one socket from this address. */
export function gateFor(
  { address, route }: { address: string; route: string },
  keys: SocketKeys,
  { rooms, limits, password }: GateOptions,
): Gate {
  const intents = new Allowance(limits.intents);
  const talk = new Allowance(limits.talk);
  return {
    route,
    whyNotServe: () => (intents.allows() ? null : 'too-fast'),
    async whyNotCreate(intent) {
      if (password !== null) {
        if (await limits.wrongGuesses.isSpent(address)) return 'too-fast';
        if (!isSameText(intent.password ?? '', password)) {
          await limits.wrongGuesses.allows(address);
          return 'wrong-password';
        }
      }
      return (await limits.newTables.allows(address)) ? null : 'too-fast';
    },
    async admit(ticket) {
      const { code } = ticket;
      const key = await keys.keyBehind(code, ticket.key);
      // A member is not guessing, and must get back in whatever others behind their address did.
      const isSpent = await limits.wrongGuesses.isSpent(address);
      if (isSpent && !(await rooms.hasMember(code, key))) return refusal('too-fast');
      return { ...ticket, key };
    },
    whyNotAsk: (name) => (TALK.has(name) && !talk.allows() ? 'too-fast' : null),
    noteWrongCode: () => void limits.wrongGuesses.allows(address),
  };
}

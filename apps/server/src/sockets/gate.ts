import { createHash, timingSafeEqual } from 'node:crypto';
import { type RoomIntentName, refusal } from '@kings-corner/protocol';
import type { Gate, Rooms } from '@kings-corner/room';
import type { Logger } from 'pino';
import { Allowance, type Limits } from '../limits.ts';
import type { Tokens } from '../people/caller.ts';
import { keyFor } from '../people/tickets.ts';
import type { Store } from '../store/store.ts';
import { TicketWatch } from './ticket-watch.ts';

/** These call for everyone's attention, and so have a lower rate of their own. */
const TALK = new Set<RoomIntentName | 'knock'>(['chat', 'nudge', 'claim', 'knock', 'askChat']);

export interface GateOptions {
  readonly rooms: Rooms;
  readonly store: Store;
  readonly log: Logger;
  readonly limits: Limits;
  /** Asked of whoever creates a table, if set. */
  readonly password: string | null;
}

/** A phone's keyboard adds a space, and keyboards differ in how they encode accents and spaces. */
function isSameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer =>
    createHash('sha256').update(text.trim().normalize('NFKC')).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** The password, the limits and the tickets of one socket. `onEnded` is called when its ticket is. */
export function gateFor(
  { address, route, tokens }: { address: string; route: string; tokens: Tokens },
  onEnded: () => void,
  options: GateOptions,
): Gate & { close(): void } {
  const { rooms, limits, password } = options;
  const tickets = new TicketWatch(tokens, onEnded, options);
  let isCreating = false;
  /** Everyone who shows the same revoked secret gets one key, so that key must never join. */
  let isRevoked = false;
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
      isCreating = await limits.newTables.allows(address);
      return isCreating ? null : 'too-fast';
    },
    async ticketFor(code, intent) {
      const mayBeGuess = !isCreating;
      isCreating = false;
      const ticket = await tickets.issue({ ...intent, code });
      isRevoked = ticket.ok && !!intent.secret && ticket.link !== keyFor(code, intent.secret);
      // A member is not guessing, and must get back in whatever others behind their address did.
      const isSpent = ticket.ok && mayBeGuess && (await limits.wrongGuesses.isSpent(address));
      return isSpent && !(await rooms.hasMember(code, ticket.key)) ? refusal('too-fast') : ticket;
    },

    whyNotAsk(name) {
      if (isRevoked && (name === 'join' || name === 'claim')) return 'signed-out';
      return TALK.has(name) && !talk.allows() ? 'too-fast' : null;
    },
    noteWrongCode: () => void limits.wrongGuesses.allows(address),
    close: () => tickets.close(),
  };
}

import type { RulesRefusal, SetupProblem } from '@kings-corner/rules';
import type { Sign } from './limits.ts';
import type { Snapshot } from './snapshots.ts';

/** Why the room says no. */
export type RoomRefusal =
  | RulesRefusal
  | SetupProblem
  | 'stale'
  | 'paused'
  | 'too-many-seasons'
  | 'locked'
  | 'not-a-member'
  | 'not-seated'
  | 'not-host'
  | 'no-such-player'
  | 'table-full'
  | 'too-many-people'
  | 'game-in-play'
  | 'no-game'
  | 'no-next-round'
  | 'round-in-play'
  | 'held-a-hand'
  | 'not-away'
  | 'claim-pending'
  | 'no-such-claim'
  | 'not-owner'
  | 'not-a-regular'
  | 'owner-unconfirmed'
  | 'too-many-links'
  | 'not-displaced'
  | 'no-such-knock'
  | 'not-awaited'
  | 'no-such-time'
  | 'time-changed'
  | 'no-help'
  | 'line-up-changed';

/** Why the server says no, whatever the room would have said. */
type ServerRefusal =
  | 'bad-intent'
  | 'bad-name'
  | 'bad-text'
  | 'bad-link'
  | 'wrong-protocol'
  | 'wrong-password'
  /** The device's token was revoked. */
  | 'signed-out'
  | 'unknown-table'
  | 'unreadable-table'
  | 'no-table-open'
  | 'too-fast'
  | 'server-full'
  /** Nothing was saved. */
  | 'unavailable'
  /** It may have been saved: send the same intent again. */
  | 'unconfirmed';

export type RefusalCode = RoomRefusal | ServerRefusal;

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** For the programmer: which field was wrong, and how. */
  readonly detail?: string;
}

/** What some acceptances carry beside their snapshot. */
export interface Extras {
  /** For `invite` and `seatLink`: what follows `#me=` in the seat link. */
  readonly secret?: string;
  /** For `invite` and `seatLink`: the id of the member whose link it is. */
  readonly member?: string;
  /** For the `open` that is an invite's first use. */
  readonly invited?: { readonly easy: boolean };
}

interface Acceptance extends Extras {
  readonly ok: true;
  /** Set when the intent had already been carried out, and so changed nothing. */
  readonly code?: 'repeat';
  /** What the sender would otherwise get as a `snapshot` event. */
  readonly snapshot?: Snapshot;
  /** The answer to `knock` has this, and no snapshot. */
  readonly sign?: Sign;
}

export type Answer = Acceptance | Refusal;

export function refusal(code: RefusalCode): Refusal {
  return { ok: false, code };
}

import type { Intent, IntentName } from './intents.ts';
import type { Refusal } from './refusals.ts';
import type { Snapshot } from './snapshots.ts';

/** Sent in the handshake as `auth.protocol`. */
export const PROTOCOL_VERSION = 1;

export interface Acceptance {
  readonly ok: true;
  /** Set when the intent had already been carried out, and so changed nothing. */
  readonly code?: 'repeat';
  /** What the sender would otherwise get as a `snapshot` event. */
  readonly snapshot?: Snapshot;
}

export type Answer = Acceptance | Refusal;

export type ClientEvents = {
  [Name in IntentName]: (intent: Intent<Name>, answer: (answer: Answer) => void) => void;
};

export interface ServerEvents {
  snapshot: (snapshot: Snapshot) => void;
  /** The socket is no longer at its table. Opening it again says why. */
  closed: () => void;
}

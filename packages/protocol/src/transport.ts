import type { Answer, RefusalCode } from './answers.ts';
import type { Intent, IntentName } from './intents.ts';
import type { Snapshot } from './snapshots.ts';

/** The events that a client sends over Socket.IO. */
export type ClientEvents = {
  [Name in IntentName]: (intent: Intent<Name>, answer: (answer: Answer) => void) => void;
};

export interface ServerEvents {
  snapshot(snapshot: Snapshot): void;
  /** The connection is no longer in its room. Opening the room again says why. */
  closed(): void;
}

/** What a transport tells its client. It never calls these from inside one of its own methods. */
export interface TransportListener extends ServerEvents {
  /** A new connection is up, with no room open on it. */
  connected(): void;
  /** The connection ended, or could not be made. The transport tries again by itself. */
  disconnected(refusal: RefusalCode | null): void;
}

/** How a client reaches rooms: over a network, or in its own process. */
export interface Transport {
  /**
   * Connects, and connects again after every break, until `disconnect`. `code` is the room that it
   * is for, if that exists yet. Any other can be opened on it too.
   */
  connect(listener: TransportListener, code?: string): void;
  /** Gives up on a connection that may be dead without having closed, and makes a new one now. */
  reconnect(): void;
  disconnect(): void;
  /**
   * Sends on the connection that is up, and keeps nothing for a later one. The answer comes by
   * callback, so that its snapshot is taken before any that follows. It never comes if the
   * connection ends first.
   */
  send<Name extends IntentName>(
    name: Name,
    intent: Intent<Name>,
    onAnswer: (answer: Answer) => void,
  ): void;
}

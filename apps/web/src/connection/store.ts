import type { RefusalCode, RoomState } from '@kings-corner/protocol';
import type { Action } from '@kings-corner/rules';
import { create } from 'zustand';

/** What went wrong: the server's reason, or something that the page found out itself. */
export type Trouble =
  RefusalCode | 'offline' | 'timed-out' | 'put-out' | 'claim-declined' | 'dead-link';

/** An action that the page shows as made, and the server has not yet confirmed. */
export interface PendingMove {
  readonly id: string;
  readonly after: string;
  readonly action: Action;
}

export interface Connection {
  /** The table this page wants open, and as whom. */
  readonly wanted: { readonly code: string; readonly secret: string } | null;
  /** Whether the socket is at that table now. */
  readonly isOpen: boolean;
  /** Why the table cannot be opened at all. */
  readonly refused: RefusalCode | 'put-out' | null;
  readonly table: RoomState | null;
  /** When the turn and a hand-over run out, by `performance.now()`. */
  readonly turnEndsAt: number | null;
  readonly claimEndsAt: number | null;
  readonly pending: readonly PendingMove[];
  /** The latest thing that went wrong, until it has been shown for a while. */
  readonly trouble: { readonly code: Trouble } | null;
}

export const NO_TABLE: Connection = {
  wanted: null,
  isOpen: false,
  refused: null,
  table: null,
  turnEndsAt: null,
  claimEndsAt: null,
  pending: [],
  trouble: null,
};

export const useConnection = create<Connection>(() => NO_TABLE);

export function reportTrouble(code: Trouble): void {
  useConnection.setState({ trouble: { code } });
}

// All that a client knows, and the ways in which its status can change.
import type { Intent, Phrase, RefusalCode, RoomState, Sign } from '@kings-corner/protocol';
import type { Action } from '@kings-corner/rules';

export type Status =
  /** There is no connection, since no room is wanted or the client is resting. */
  | 'idle'
  /** The transport is making a connection, for the first time or after a break. */
  | 'connecting'
  /** `open` or `create` has been sent. */
  | 'opening'
  | 'open'
  /** Outside a locked room, until a member answers. */
  | 'knocking'
  /** A fault that will pass. The room is opened again shortly. */
  | 'waiting'
  /** The room said no, and asking again at once would not help. */
  | 'refused';

export type StatusEvent =
  /** The caller asked for a room, in place of any other. */
  | 'wanted'
  | 'unwanted'
  /** The caller asked for the same room as another member. */
  | 'switched'
  | 'connected'
  | 'disconnected'
  /** An answer is overdue, so the connection may be dead. */
  | 'silent'
  | 'opened'
  | 'failed'
  | 'denied'
  /** The room is locked, and the caller asked to knock. */
  | 'knocked'
  /** The room closed, or sent a snapshot that does not follow on the last. */
  | 'outOfStep'
  | 'waited';

const WHILE_CONNECTED = {
  wanted: 'opening',
  switched: 'opening',
  unwanted: 'idle',
  disconnected: 'connecting',
  silent: 'connecting',
  failed: 'waiting',
  denied: 'refused',
} as const;

/** An event that a status does not list leaves it as it is. */
export const NEXT_STATUS: Record<Status, Partial<Record<StatusEvent, Status>>> = {
  idle: { wanted: 'connecting' },
  connecting: { connected: 'opening', silent: 'connecting', unwanted: 'idle' },
  opening: { ...WHILE_CONNECTED, opened: 'open', knocked: 'knocking' },
  knocking: { ...WHILE_CONNECTED, opened: 'open', knocked: 'knocking', outOfStep: 'opening' },
  open: { ...WHILE_CONNECTED, outOfStep: 'opening' },
  waiting: { ...WHILE_CONNECTED, opened: 'open', outOfStep: 'opening', waited: 'opening' },
  refused: { ...WHILE_CONNECTED, opened: 'open' },
};

/** What went wrong: the server's reason, or something that was found out on this side. */
export type Trouble = RefusalCode | 'offline' | 'put-out' | 'claim-declined' | 'knock-declined';

/** An action that is shown as made, and that the server has not yet confirmed. */
export interface PendingMove {
  readonly id: string;
  readonly after: string;
  readonly action: Action;
}

/** Chat that the server has not yet confirmed. */
export interface UnsentMessage {
  readonly id: string;
  readonly text: string;
  readonly phrase?: Phrase;
}

/** A request to be let into a locked room. With no name, it is a shared screen's. */
interface Knock {
  readonly name: string | undefined;
  /** What the members are shown with it, once the room has heard. */
  readonly sign: Sign | null;
  /** A member has said yes or no, and opening the room will tell which. */
  readonly isAnswered: boolean;
}

export interface ClientState {
  readonly status: Status;
  /** Counts the connections that were lost or could not be made, since the room was wanted. */
  readonly breaks: number;
  /** The room to keep open, and as whom. */
  readonly wanted: Readonly<Intent<'open'>> | null;
  /** Why there is no room to show. It stands through further tries, until one succeeds. */
  readonly refused: RefusalCode | 'put-out' | null;
  readonly knock: Knock | null;
  /** This client was the first to use an invite by name. */
  readonly isInvited: boolean;
  /** What the server last said of the room. It stays through a break. */
  readonly known: RoomState | null;
  /** When the turn and a hand-over run out, by the client's clock. */
  readonly turnEndsAt: number | null;
  readonly claimEndsAt: number | null;
  /** When the room part came, by the same clock. The spans in it count from then. */
  readonly roomHeardAt: number;
  readonly pending: readonly PendingMove[];
  readonly unsent: readonly UnsentMessage[];
  /**
   * The latest thing that went wrong, as a new object each time. A refused message comes with its
   * text, so that nobody has to type it again.
   */
  readonly trouble: { readonly code: Trouble; readonly text?: string } | null;
}

/** Anything but the status, which only an event changes. */
export type Changes = Partial<Omit<ClientState, 'status'>>;

export const NO_ROOM: Required<Changes> = {
  breaks: 0,
  wanted: null,
  refused: null,
  knock: null,
  isInvited: false,
  known: null,
  turnEndsAt: null,
  claimEndsAt: null,
  roomHeardAt: 0,
  pending: [],
  unsent: [],
  trouble: null,
};

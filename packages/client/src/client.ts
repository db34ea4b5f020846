import type { Clock, Intent, RoomIntentName, Transport } from '@kings-corner/protocol';
import type { Action } from '@kings-corner/rules';
import { CONNECT_MS, Connection, type Created, type KnockOutcome } from './connection.ts';
import { Outbox } from './outbox.ts';
import { randomId, steadyClock } from './platform.ts';
import type { ClientState, Trouble } from './state.ts';
import { Store } from './store.ts';

/** One device, in one room at a time. Its functions may be passed around on their own. */
export interface Client {
  /** The same object until something changes. */
  getState(): ClientState;
  /** Returns the function that ends the subscription. */
  subscribe(onChange: () => void): () => void;
  /** Opens a room in place of any other, and opens it again after every break. */
  open(code: string, secret: string, ownerLink?: string): void;
  /** Opens a locked room once a member lets it in. With no name, it is a shared screen that asks. */
  knock(code: string, secret: string, name?: string): Promise<KnockOutcome>;
  /** Makes a room and keeps it open. */
  create(intent: Intent<'create'>): Promise<Created>;
  /** Forgets the room, with all that was not yet sent to it, and disconnects. */
  close(): void;
  /** Disconnects, and keeps the room as it was last known until the next `probe`. */
  rest(): void;
  /** Finds out quickly whether the connection still works, as when a device wakes. */
  probe(): void;
  /** The move is in `pending` until it lands. A refusal is put in `trouble`. */
  move(action: Action): void;
  /** The message is in `unsent` until it lands. A refusal is put in `trouble`. */
  say(text: string): void;
  /** Sends an intent once, when the room is open. Gives the reason unless it was confirmed. */
  send<Name extends RoomIntentName>(name: Name, intent: Intent<Name>): Promise<Trouble | null>;
}

interface ClientOptions {
  readonly clock?: Clock;
  /** Makes the ids of moves and messages. */
  readonly newId?: () => string;
}

/** Connects to nothing until it is asked to open or create a room. */
export function createClient(
  transport: Transport,
  { clock = steadyClock, newId = randomId }: ClientOptions = {},
): Client {
  const store = new Store();
  const connection: Connection = new Connection(store, transport, clock, () => outbox.sendAgain());
  const outbox = new Outbox(store, connection, newId);

  /** Resolves when the room is open or no longer wanted, or when that has taken too long. */
  function untilOpen(wanted: ClientState['wanted']): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel();
        unsubscribe();
        resolve();
      };
      const cancel = clock.after(CONNECT_MS, finish);
      const unsubscribe = store.subscribe(() => {
        if (store.state.status === 'open' || store.state.wanted !== wanted) finish();
      });
    });
  }

  return {
    getState: () => store.state,
    subscribe: (onChange) => store.subscribe(onChange),
    open: (code, secret, ownerLink) => connection.open(code, secret, ownerLink),
    knock: (code, secret, name) => connection.knock(code, secret, name),
    create: (intent) => connection.create(intent),
    close: () => connection.close(),
    rest: () => connection.handle('unwanted'),
    probe: () => connection.probe(),
    move: (action) => outbox.move(action),
    say: (text) => outbox.say(text),
    async send(name, intent) {
      const { wanted, status } = store.state;
      if (wanted && status !== 'open') await untilOpen(wanted);
      const { state } = store;
      if (state.status !== 'open' || state.wanted !== wanted) return 'offline';
      return new Promise((resolve) => {
        connection.ask(name, intent, (answer) =>
          resolve(answer?.ok ? null : (answer?.code ?? 'offline')),
        );
      });
    },
  };
}

import type {
  Answer,
  Clock,
  Intent,
  Phrase,
  RoomIntentName,
  Transport,
} from '@kings-corner/protocol';
import type { Action } from '@kings-corner/rules';
import { CONNECT_MS, Connection, type Created, type KnockOutcome } from './connection.ts';
import { type Leftover, Outbox } from './outbox.ts';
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
  open(intent: Intent<'open'>): void;
  /** From now on opens the room as this one of the device's members, and shows no secret. */
  reopenAs(member: string, companions?: string[]): void;
  /** The same, and at once. The room stays as it is known until the answer comes. */
  switchTo(member: string, companions: string[]): void;
  /** Opens a locked room once a member lets it in. With no name, it is a shared screen that asks. */
  knock(intent: Intent<'knock'>): Promise<KnockOutcome>;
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
  say(text: string, phrase?: Phrase): void;
  /** Takes over what an earlier client of the same member had not got through to the open room. */
  resume(leftover: Leftover): void;
  /** Sends an intent once, when the room is open. Gives the reason unless it was confirmed. */
  send<Name extends RoomIntentName>(name: Name, intent: Intent<Name>): Promise<Trouble | null>;
  /** `send`, for an intent whose answer carries something. Null if none came. */
  request<Name extends RoomIntentName>(name: Name, intent: Intent<Name>): Promise<Answer | null>;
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

  const request: Client['request'] = async (name, intent) => {
    const { wanted, status } = store.state;
    if (wanted && status !== 'open') await untilOpen(wanted);
    const { state } = store;
    if (state.status !== 'open' || state.wanted !== wanted) return null;
    return new Promise((resolve) => connection.ask(name, intent, resolve));
  };

  return {
    getState: () => store.state,
    subscribe: (onChange) => store.subscribe(onChange),
    open: (intent) => connection.open(intent),
    reopenAs: (member, companions) => connection.reopenAs(member, companions),
    switchTo(member, companions) {
      connection.reopenAs(member, companions);
      connection.handle('switched');
    },
    knock: (intent) => connection.knock(intent),
    create: (intent) => connection.create(intent),
    close: () => connection.close(),
    rest: () => connection.handle('unwanted'),
    probe: () => connection.probe(),
    move: (action) => outbox.move(action),
    say: (text, phrase) => outbox.say(text, phrase),
    resume: (leftover) => outbox.resume(leftover),
    request,
    async send(name, intent) {
      const answer = await request(name, intent);
      return answer?.ok ? null : (answer?.code ?? 'offline');
    },
  };
}

import { randomUUID } from 'node:crypto';
import {
  type Answer,
  applySnapshot,
  type Intent,
  type IntentName,
  type PlayPart,
  PROTOCOL_VERSION,
  type RoomState,
  type Snapshot,
} from '@kings-corner/protocol';
import { itemAt, range } from '@kings-corner/rules';
import { SEATS } from './player.ts';
import { type Seat, Table } from './table.ts';
import { Waiter } from './waiter.ts';
import { Wire } from './wire.ts';

type Message = [answer: Answer] | [event: 'snapshot', snapshot: Snapshot] | [event: 'closed'];

/** As long as the ids that the page makes. */
const ID_LENGTH = 8;

export function newId(): string {
  return randomUUID().slice(-ID_LENGTH);
}

/** One device, speaking the public protocol. Any refusal fails the run. */
export class Client implements Seat {
  onSnapshot: ((snapshot: Snapshot, bytes: number) => void) | null = null;
  private readonly secret = randomUUID();
  private readonly wire: Wire<Message>;
  private known: RoomState | null = null;
  private unanswered = 0;
  private entering = false;

  private constructor(
    port: number,
    private readonly waiter: Waiter,
  ) {
    const auth = { protocol: PROTOCOL_VERSION };
    this.wire = new Wire({ port, waiter, auth, onMessage: this.receive.bind(this) });
  }

  static async connect(port: number, waiter = new Waiter()): Promise<Client> {
    const client = new Client(port, waiter);
    await client.wire.ready();
    return client;
  }

  get state(): RoomState {
    if (!this.known) throw new Error('The client is at no table');
    return this.known;
  }

  get version(): number {
    return this.state.version;
  }

  get sight(): PlayPart {
    const { play } = this.state;
    if (!play) throw new Error('The table is in the lobby');
    return play;
  }

  send<Name extends IntentName>(name: Name, intent: Intent<Name>): void {
    this.unanswered += 1;
    this.wire.ask(name, intent);
  }

  ask<Name extends IntentName>(name: Name, intent: Intent<Name>): Promise<void> {
    this.send(name, intent);
    return this.waiter.until(() => this.unanswered === 0);
  }

  create(): Promise<void> {
    this.entering = true;
    return this.ask('create', { secret: this.secret, name: 'Player 1' });
  }

  open(code: string): Promise<void> {
    this.entering = true;
    return this.ask('open', { secret: this.secret, code });
  }

  play(action: string): void {
    this.send('move', { id: newId(), after: this.sight.last, action });
  }

  deal(): void {
    const { game } = this.state.room;
    if (game && !game.winners) this.send('deal', { round: game.round });
    else this.send('start', {});
  }

  close(): void {
    this.wire.close();
  }

  private receive(message: Message, bytes: number): void {
    if (message[0] === 'snapshot') this.take(message[1], bytes);
    else if (message[0] === 'closed') this.waiter.fail('The server closed the table');
    else if (!message[0].ok) this.waiter.fail(`The server refused: ${message[0].code}`);
    else {
      if (this.entering) this.known = null;
      this.entering = false;
      this.unanswered -= 1;
      if (message[0].snapshot) this.take(message[0].snapshot, bytes);
    }
  }

  private take(snapshot: Snapshot, bytes: number): void {
    this.known = applySnapshot(this.known, snapshot);
    if (!this.known) this.waiter.fail('A snapshot did not follow on the one before');
    this.onSnapshot?.(snapshot, bytes);
  }
}

export interface Setup {
  readonly settings?: Intent<'configure'>;
  readonly hardBots?: number;
}

/** The seats go round the ports, as a load balancer would send them. */
export async function openTable(
  ports: readonly number[],
  { settings, hardBots = 0 }: Setup = {},
): Promise<Table<Client>> {
  const waiter = new Waiter();
  const host = await Client.connect(itemAt(ports, 0), waiter);
  const seats = [host];
  await host.create();
  if (settings) await host.ask('configure', settings);
  for (const seat of range(SEATS - hardBots).slice(1)) {
    const guest = await Client.connect(itemAt(ports, seat % ports.length), waiter);
    await guest.open(host.state.room.code);
    await guest.ask('join', { name: `Player ${seat + 1}` });
    seats.push(guest);
  }
  for (const _ of range(hardBots)) await host.ask('bot', { level: 'hard' });
  // A game starts with those whom the host's server knows to be present.
  await waiter.until(() => host.state.room.seats.filter((s) => s.present).length === SEATS);
  host.deal();
  await waiter.until(() => seats.every(({ state }) => state.play !== null));
  return new Table(seats, waiter);
}

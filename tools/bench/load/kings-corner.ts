import { randomUUID } from 'node:crypto';
import { type Client, createClient } from '@kings-corner/client';
import type { Clock, Intent, PlayPart, RoomIntentName, RoomState } from '@kings-corner/protocol';
import { itemAt, parseAction, range } from '@kings-corner/rules';
import { SEATS } from './player.ts';
import { type Seat, Table } from './table.ts';
import { Waiter } from './waiter.ts';
import { type OnSnapshot, wireTransport } from './wire-transport.ts';

/** Ten times a page's patience, so that an overloaded server is measured and not given up on. */
const PATIENT_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms * 10);
    return () => clearTimeout(timer);
  },
};

/** One device, played through the client that the page uses. Any trouble fails the run. */
export class Device implements Seat {
  onSnapshot: OnSnapshot | null = null;
  readonly secret = randomUUID();
  private readonly client: Client;

  constructor(
    port: number,
    private readonly waiter = new Waiter(),
  ) {
    const transport = wireTransport(port, waiter, (...heard) => this.onSnapshot?.(...heard));
    this.client = createClient(transport, { clock: PATIENT_CLOCK });
  }

  get state(): RoomState {
    const { known } = this.client.getState();
    if (!known) throw new Error('The device is in no room');
    return known;
  }

  get version(): number {
    return this.state.version;
  }

  get sight(): PlayPart {
    const { play } = this.state;
    if (!play) throw new Error('The table is in the lobby');
    return play;
  }

  async ask<Name extends RoomIntentName>(name: Name, intent: Intent<Name>): Promise<void> {
    const trouble = await this.client.send(name, intent);
    if (trouble) throw new Error(`${name} failed: ${trouble}`);
  }

  async create(): Promise<void> {
    const created = await this.client.create({ secret: this.secret, name: 'Player 1' });
    if ('trouble' in created) throw new Error(`create failed: ${created.trouble}`);
  }

  open(code: string): Promise<void> {
    this.client.open({ code, secret: this.secret });
    return this.waiter.until(() => this.client.getState().status === 'open');
  }

  play(text: string): void {
    const action = parseAction(text);
    if (!action) throw new Error(`${text} is not a move`);
    this.client.move(action);
  }

  say(text: string): void {
    this.client.say(text);
  }

  deal(): void {
    const { game } = this.state.room;
    if (game && !game.winners) void this.client.send('deal', { round: game.round });
    else void this.client.send('start', {});
  }

  close(): void {
    this.client.close();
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
): Promise<Table<Device>> {
  const waiter = new Waiter();
  const host = new Device(itemAt(ports, 0), waiter);
  const seats = [host];
  await host.create();
  if (settings) await host.ask('configure', settings);
  for (const seat of range(SEATS - hardBots).slice(1)) {
    const guest = new Device(itemAt(ports, seat % ports.length), waiter);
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

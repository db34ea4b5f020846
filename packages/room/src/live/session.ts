import {
  type Parsed,
  parseCode,
  type Refusal,
  type RefusalCode,
  type RoomIntentName,
  refusal,
  type ServerEvents,
} from '@kings-corner/protocol';
import { isRoomIntent, parseIntent } from '@kings-corner/protocol/intents';
import { decide } from '../decide.ts';
import type { Viewer } from './audience.ts';
import type { LiveRoom, Reply } from './live-room.ts';
import { Queue } from './queue.ts';
import type { Rooms } from './rooms.ts';

/** A server's own reasons to turn a connection away, such as a password or a rate. */
export interface Gate {
  whyNotCreate(intent: Parsed<'create'>): Promise<RefusalCode | null>;
  /** The ticket that this one stands for, since a person's devices share a key at each room. */
  admit(ticket: Ticket): Promise<Ticket | Refusal>;
  whyNotAsk(name: RoomIntentName): RefusalCode | null;
  /** The connection asked for a room that does not exist. */
  noteWrongCode(): void;
}

/** Leave to enter a room, and as whom. */
export interface Ticket {
  readonly ok: true;
  readonly code: string;
  readonly key: string;
}

/**
 * One connection, in one room at a time. Each intent is answered before the next is looked at,
 * so they take effect in the order sent, and a flood takes only one place in a room's queue.
 */
export class Session {
  private readonly queue = new Queue((err) =>
    this.rooms.services.log.error({ err }, 'An intent could not be served'),
  );
  private at: { room: LiveRoom; viewer: Viewer } | null = null;

  constructor(
    private readonly rooms: Rooms,
    private readonly events: ServerEvents,
    private readonly gate?: Gate,
  ) {}

  get unanswered(): number {
    return this.queue.size;
  }

  /** Both the name and the payload are outside input. */
  receive(name: unknown, payload: unknown, reply: Reply): void {
    const untilAnswered = (): Promise<void> =>
      new Promise((resolve, reject) => {
        this.serve(name, payload, (answer) => resolve(reply(answer))).catch(reject);
      });
    this.queue.add(untilAnswered, () => reply(refusal('unavailable')));
  }

  /** What was sent before the connection ended still counts. */
  end(): void {
    this.queue.add(() => this.leave());
  }

  private async serve(name: unknown, payload: unknown, reply: Reply): Promise<void> {
    if (isRoomIntent(name)) this.ask(name, payload, reply);
    else if (name === 'create') this.enter(await this.ticketToCreate(payload), reply);
    else if (name === 'open') this.enter(await this.ticketToOpen(payload), reply);
    else reply({ ...refusal('bad-intent'), detail: 'There is no such intent' });
  }

  private ask<Name extends RoomIntentName>(name: Name, payload: unknown, reply: Reply): void {
    const parsed = parseIntent(name, payload);
    if (!parsed.ok) {
      reply(parsed);
      return;
    }
    const code = this.gate?.whyNotAsk(name);
    if (code || !this.at) {
      reply(refusal(code ?? 'no-table-open'));
      return;
    }
    const { viewer } = this.at;
    this.at.room.submit(
      viewer,
      (room, context) => decide(room, name, parsed.intent, viewer.key, context),
      reply,
    );
  }

  private async ticketToCreate(payload: unknown): Promise<Ticket | Refusal> {
    const parsed = parseIntent('create', payload);
    if (!parsed.ok) return parsed;
    const refused = await this.gate?.whyNotCreate(parsed.intent);
    const code = refused ? refusal(refused) : await this.rooms.create(parsed.intent);
    if (typeof code !== 'string') return code;
    return { ok: true, code, key: this.rooms.services.keyFor(code, parsed.intent.secret) };
  }

  private async ticketToOpen(payload: unknown): Promise<Ticket | Refusal> {
    const parsed = parseIntent('open', payload);
    if (!parsed.ok) return parsed;
    const code = parseCode(parsed.intent.code);
    if (!code) return refusal('unknown-table');
    const key = this.rooms.services.keyFor(code, parsed.intent.secret);
    const ticket: Ticket = { ok: true, code, key };
    return this.gate?.admit(ticket) ?? ticket;
  }

  private enter(ticket: Ticket | Refusal, reply: Reply): void {
    // Even when refused, so that a client never takes one room's snapshots for another's.
    this.leave();
    if (!ticket.ok) {
      reply(ticket);
      return;
    }
    const room = this.rooms.wake(ticket.code);
    if (typeof room === 'string') {
      reply(refusal(room));
      return;
    }
    const viewer = this.viewerFor(ticket.key);
    this.at = { room, viewer };
    room.open(viewer, (answer) => {
      if (!answer.ok) this.leave();
      if (answer.code === 'unknown-table') this.gate?.noteWrongCode();
      reply(answer);
    });
  }

  private leave(): void {
    this.at?.room.leave(this.at.viewer);
    this.at = null;
  }

  private viewerFor(key: string): Viewer {
    const viewer: Viewer = {
      key,
      send: (snapshot) => {
        if (this.at?.viewer === viewer) this.events.snapshot(snapshot);
      },
      close: () => {
        if (this.at?.viewer !== viewer) return;
        this.at = null;
        this.events.closed();
      },
    };
    return viewer;
  }
}

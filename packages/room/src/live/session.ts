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
  /** Asked once for each message, when its turn has come. */
  whyNotServe(): RefusalCode | null;
  whyNotCreate(intent: Parsed<'create'>): Promise<RefusalCode | null>;
  /** The ticket that this one stands for, since a person's devices share a key at each room. */
  admit(ticket: Ticket): Promise<Ticket | Refusal>;
  whyNotAsk(name: RoomIntentName | 'knock'): RefusalCode | null;
  /** The connection asked for a room that does not exist. */
  noteWrongCode(): void;
  /** How the codes of the rooms that it creates must begin. See `routeOf`. */
  readonly route?: string;
}

/** Leave to enter a room, and as whom. */
export interface Ticket {
  readonly ok: true;
  readonly code: string;
  readonly key: string;
  /** The hash of the secret of an owner link. */
  readonly link?: string;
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
    this.inTurn(reply, (answer) => this.serve(name, payload, answer));
  }

  /** For a message that is no intent at all. It too is answered in its turn. */
  refuse(why: Refusal, reply: Reply): void {
    this.inTurn(reply, async (answer) => answer(why));
  }

  /** Puts the connection out of its room, and tells it so. */
  dismiss(): void {
    this.queue.add(() => {
      if (!this.at) return;
      this.leave();
      this.events.closed();
    });
  }

  /** What was sent before the connection ended still counts. */
  end(): void {
    this.queue.add(() => this.leave());
  }

  private inTurn(reply: Reply, serve: (reply: Reply) => Promise<void>): void {
    const untilAnswered = (): Promise<void> =>
      new Promise((resolve, reject) => {
        const code = this.gate?.whyNotServe();
        if (code) resolve(reply(refusal(code)));
        else serve((answer) => resolve(reply(answer))).catch(reject);
      });
    this.queue.add(untilAnswered, () => reply(refusal('unavailable')));
  }

  private async serve(name: unknown, payload: unknown, reply: Reply): Promise<void> {
    if (isRoomIntent(name)) this.ask(name, payload, reply);
    else if (name === 'create') this.enter(await this.ticketToCreate(payload), reply);
    else if (name === 'open') this.enter(await this.ticketToOpen(payload), reply);
    else if (name === 'knock') await this.knock(payload, reply);
    else reply({ ...refusal('bad-intent'), detail: 'There is no such intent' });
  }

  private ask<Name extends RoomIntentName>(name: Name, payload: unknown, reply: Reply): void {
    const parsed = parseIntent(name, payload);
    if (!parsed.ok) {
      reply(parsed);
      return;
    }
    const code = this.gate?.whyNotAsk(name);
    if (code || !this.at || this.at.viewer.isOutside) {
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
    const code = refused
      ? refusal(refused)
      : await this.rooms.create(parsed.intent, this.gate?.route);
    return typeof code === 'string' ? this.ticketFor({ ...parsed.intent, code }) : code;
  }

  private async ticketToOpen(payload: unknown): Promise<Ticket | Refusal> {
    const parsed = parseIntent('open', payload);
    return parsed.ok ? this.ticketFor(parsed.intent) : parsed;
  }

  private async ticketFor(intent: Parsed<'open'>): Promise<Ticket | Refusal> {
    const { keyFor } = this.rooms.services;
    const code = parseCode(intent.code);
    if (!code) return refusal('unknown-table');
    const link = intent.ownerLink && keyFor(code, intent.ownerLink);
    const ticket: Ticket = { ok: true, code, key: keyFor(code, intent.secret), link };
    return this.gate?.admit(ticket) ?? ticket;
  }

  private async knock(payload: unknown, reply: Reply): Promise<void> {
    const parsed = parseIntent('knock', payload);
    if (!parsed.ok) return this.enter(parsed, reply);
    const refused = this.gate?.whyNotAsk('knock');
    const ticket = refused ? refusal(refused) : await this.ticketFor(parsed.intent);
    this.enter(ticket, reply, { name: parsed.intent.name ?? null });
  }

  private enter(ticket: Ticket | Refusal, reply: Reply, knock?: { name: string | null }): void {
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
    const viewer = this.viewerFor(ticket.key, knock !== undefined);
    this.at = { room, viewer };
    const onAnswer: Reply = (answer) => {
      // Whoever is let in, or left waiting outside, gets an answer with no code.
      if (answer.code) this.leave();
      if (answer.code === 'unknown-table') this.gate?.noteWrongCode();
      reply(answer);
    };
    if (knock) room.knock(viewer, knock.name, onAnswer);
    else room.open(viewer, onAnswer, ticket.link);
  }

  private leave(): void {
    this.at?.room.leave(this.at.viewer);
    this.at = null;
  }

  private viewerFor(key: string, isOutside: boolean): Viewer {
    const viewer: Viewer = {
      key,
      isOutside,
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

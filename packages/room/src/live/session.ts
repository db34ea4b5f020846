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
import { programWith, type Ticket } from '../decision.ts';
import type { Viewer } from './audience.ts';
import type { LiveRoom, Reply } from './live-room.ts';
import { Queue } from './queue.ts';
import type { Rooms } from './rooms.ts';

/** A server's own reasons to turn a connection away, such as a password or a rate. */
export interface Gate {
  /** Asked once for each message, when its turn has come. */
  whyNotServe(): RefusalCode | null;
  whyNotCreate(intent: Parsed<'create'>): Promise<RefusalCode | null>;
  /** Who the connection is in this room, which for `create` is not stored yet. */
  ticketFor(code: string, credentials: Credentials): Promise<Ticket | Refusal>;
  whyNotAsk(name: RoomIntentName | 'knock'): RefusalCode | null;
  /** The connection asked for a room that does not exist. */
  noteWrongCode(): void;
  /** How the codes of the rooms that it creates must begin. See `routeOf`. */
  readonly route?: string;
}

/** The fields of `create`, `open` and `knock` that say who the sender is. */
export type Credentials = Pick<Parsed<'open'>, 'secret' | 'as' | 'ownerLink'>;

/** A connection's place in a room. */
interface Visit {
  readonly room: LiveRoom;
  readonly viewer: Viewer;
  ticket: Ticket;
  readonly credentials: Credentials;
}

/**
 * One connection, in one room at a time. Each intent is answered before the next is looked at,
 * so they take effect in the order sent, and a flood takes only one place in a room's queue.
 */
export class Session {
  private readonly queue = new Queue((err) =>
    this.rooms.services.log.error({ err }, 'An intent could not be served'),
  );
  private at: Visit | null = null;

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
    this.queue.add(() => this.putOut());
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
    if (name === 'join' || name === 'claim') await this.askAfresh(name, payload, reply);
    else if (isRoomIntent(name)) this.ask(name, payload, reply);
    else if (name === 'create') await this.create(payload, reply);
    else if (name === 'open') await this.open(payload, reply);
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
    const { room, viewer, ticket } = this.at;
    room.submit(
      (latest, context) => decide(latest, name, parsed.intent, ticket, context),
      { sender: viewer, recalls: name === 'join', schedules: name === 'schedule' },
      reply,
    );
  }

  /** Since the room was opened, another tab of the device may have taken a seat, or lost this one. */
  private async askAfresh(name: 'join' | 'claim', payload: unknown, reply: Reply): Promise<void> {
    const { at } = this;
    if (at) {
      const fresh = await this.ticketFor(at.ticket.code, at.credentials);
      if (fresh.ok && fresh.key === at.ticket.key) at.ticket = { ...at.ticket, kin: fresh.kin };
      else this.putOut();
      if (!fresh.ok) return reply(fresh);
    }
    this.ask(name, payload, reply);
  }

  private async ticketFor(typed: string, credentials: Credentials): Promise<Ticket | Refusal> {
    const code = parseCode(typed);
    if (!code) return refusal('unknown-table');
    if (this.gate) return this.gate.ticketFor(code, credentials);
    const { keyFor } = this.rooms.services;
    const { secret, ownerLink } = credentials;
    if (!secret) return { ...refusal('bad-intent'), detail: 'secret: is missing' };
    const caller = programWith(keyFor(code, secret));
    return {
      ok: true,
      code,
      ...caller,
      isNewDevice: false,
      ownerLink: ownerLink && keyFor(code, ownerLink),
    };
  }

  private async create(payload: unknown, reply: Reply): Promise<void> {
    const parsed = parseIntent('create', payload);
    if (!parsed.ok) return this.enter(parsed, {}, reply);
    const { intent } = parsed;
    const credentials = { secret: intent.secret };
    const refused = await this.gate?.whyNotCreate(intent);
    const ticket = refused
      ? refusal(refused)
      : await this.rooms.create(
          intent,
          (code) => this.ticketFor(code, credentials),
          this.gate?.route,
        );
    this.enter(ticket, credentials, reply);
  }

  private async open(payload: unknown, reply: Reply): Promise<void> {
    const parsed = parseIntent('open', payload);
    if (!parsed.ok) return this.enter(parsed, {}, reply);
    const { intent } = parsed;
    const ticket = await this.ticketFor(intent.code, intent);
    this.enter(ticket.ok ? { ...ticket, companions: intent.with } : ticket, intent, reply);
  }

  private async knock(payload: unknown, reply: Reply): Promise<void> {
    const parsed = parseIntent('knock', payload);
    if (!parsed.ok) return this.enter(parsed, {}, reply);
    const { intent } = parsed;
    const refused = this.gate?.whyNotAsk('knock');
    const ticket = refused ? refusal(refused) : await this.ticketFor(intent.code, intent);
    this.enter(ticket, intent, reply, { name: intent.name ?? null });
  }

  private enter(
    ticket: Ticket | Refusal,
    credentials: Credentials,
    reply: Reply,
    knock?: { name: string | null },
  ): void {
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
    this.at = { room, viewer, ticket, credentials };
    const onAnswer: Reply = (answer) => {
      // Whoever is let in, or left waiting outside, gets an answer with no code.
      if (answer.code) this.leave();
      if (answer.code === 'unknown-table') this.gate?.noteWrongCode();
      reply(answer);
    };
    if (knock) room.knock(viewer, knock.name, onAnswer);
    else room.open(viewer, ticket, onAnswer);
  }

  private putOut(): void {
    if (!this.at) return;
    this.leave();
    this.events.closed();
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

import type {
  ClientEvents,
  Parsed,
  Refusal,
  RoomIntentName,
  ServerEvents,
} from '@kings-corner/protocol';
import { ROOM_INTENTS } from '@kings-corner/protocol/intents';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import type { z } from 'zod';
import { SOCKETS } from '../limits.ts';
import type { Viewer } from '../live/audience.ts';
import type { LiveRoom, Reply } from '../live/live-room.ts';
import { refusal } from '../live/persistence.ts';
import { Queue } from '../live/queue.ts';
import { handlerFor } from '../room/handlers.ts';
import { Allowance } from './allowance.ts';
import { emitSnapshot } from './direct-writes.ts';
import { type EntranceOptions, type Ticket, ticketToCreate, ticketToOpen } from './entrance.ts';
import { parseIntent } from './parse.ts';

const SCHEMAS: { [Name in RoomIntentName]: z.ZodType<Parsed<Name>> } = ROOM_INTENTS;
/** These call for everyone's attention, and so have a lower rate of their own. */
const TALK = new Set<RoomIntentName>(['chat', 'nudge', 'claim']);

export interface SessionOptions extends EntranceOptions {
  readonly log: Logger;
}

function isRoomIntent(name: unknown): name is RoomIntentName {
  return typeof name === 'string' && Object.hasOwn(SCHEMAS, name);
}

function badIntent(detail: string): Refusal {
  return { ...refusal('bad-intent'), detail };
}

/**
 * One socket, at one table at a time. Each intent is answered before the next is looked at,
 * so they take effect in the order sent, and a flood takes only one place in a room's queue.
 */
export class Session {
  private readonly queue = new Queue((err) =>
    this.options.log.error({ err }, 'An intent could not be served'),
  );
  private readonly intents: Allowance;
  private readonly talk: Allowance;
  private at: { room: LiveRoom; viewer: Viewer } | null = null;

  constructor(
    private readonly socket: Socket<ClientEvents, ServerEvents>,
    private readonly address: string,
    private readonly options: SessionOptions,
  ) {
    this.intents = new Allowance(options.limits.intents);
    this.talk = new Allowance(options.limits.talk);
  }

  receive(name: unknown, args: readonly unknown[], acknowledge: Reply): void {
    if (this.queue.size >= SOCKETS.unanswered) {
      acknowledge(refusal('too-fast'));
      return;
    }
    const untilAnswered = (): Promise<void> =>
      new Promise((resolve, reject) => {
        this.serve(name, args, (answer) => resolve(acknowledge(answer))).catch(reject);
      });
    this.queue.add(untilAnswered, () => acknowledge(refusal('unavailable')));
  }

  /** What was sent before the socket closed still counts. */
  end(): void {
    this.queue.add(() => this.leave());
  }

  private async serve(name: unknown, args: readonly unknown[], reply: Reply): Promise<void> {
    const { address, options } = this;
    const [payload] = args;
    if (!this.intents.allows()) reply(refusal('too-fast'));
    else if (args.length !== 1) reply(badIntent('Send one object and a callback'));
    else if (isRoomIntent(name)) this.ask(name, payload, reply);
    else if (name === 'create') this.enter(await ticketToCreate(payload, address, options), reply);
    else if (name === 'open') this.enter(await ticketToOpen(payload, address, options), reply);
    else reply(badIntent('There is no such intent'));
  }

  private ask<Name extends RoomIntentName>(name: Name, payload: unknown, reply: Reply): void {
    const parsed = parseIntent<Parsed<Name>>(SCHEMAS[name], payload);
    if (!parsed.ok) reply(parsed);
    else if (TALK.has(name) && !this.talk.allows()) reply(refusal('too-fast'));
    else if (!this.at) reply(refusal('no-table-open'));
    else {
      const { room, viewer } = this.at;
      const handle = handlerFor(name);
      room.submit(viewer, (now, context) => handle(now, parsed.intent, viewer.key, context), reply);
    }
  }

  private enter(ticket: Ticket | Refusal, reply: Reply): void {
    // Even when refused, so that a client never takes one table's snapshots for another's.
    this.leave();
    if (!ticket.ok) {
      reply(ticket);
      return;
    }
    const { rooms, limits } = this.options;
    const room = rooms.wake(ticket.code);
    if (typeof room === 'string') {
      reply(refusal(room));
      return;
    }
    const viewer = this.viewerFor(ticket.key);
    this.at = { room, viewer };
    room.open(viewer, (answer) => {
      if (!answer.ok) this.leave();
      if (answer.code === 'unknown-table') void limits.wrongGuesses.allows(this.address);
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
        if (this.at?.viewer === viewer) emitSnapshot(this.socket, snapshot);
      },
      close: () => {
        if (this.at?.viewer !== viewer) return;
        this.at = null;
        this.socket.emit('closed');
      },
    };
    return viewer;
  }
}

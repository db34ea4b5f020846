import { createHash, timingSafeEqual } from 'node:crypto';
import {
  type Answer,
  type ClientEvents,
  type Parsed,
  parseCode,
  type ServerEvents,
  type TableIntentName,
} from '@kings-corner/protocol';
import { ENTRY_INTENTS, TABLE_INTENTS } from '@kings-corner/protocol/intents';
import type { Socket } from 'socket.io';
import type { z } from 'zod';
import type { Limits } from '../limits.ts';
import type { Viewer } from '../live/audience.ts';
import type { LiveRoom, Reply } from '../live/live-room.ts';
import { refusal } from '../live/persistence.ts';
import { keyFor, type Rooms } from '../live/rooms.ts';
import { HANDLERS } from '../room/handlers.ts';
import { parseIntent } from './parse.ts';

/** Messages waiting to be written to one socket. Past this its reader has stalled. */
const MAX_UNSENT = 256;

const SCHEMAS: { [Name in TableIntentName]: z.ZodType<Parsed<Name>> } = TABLE_INTENTS;

export interface SessionOptions {
  readonly rooms: Rooms;
  readonly limits: Limits;
  /** Asked of whoever creates a table, if set. */
  readonly password: string | null;
}

function isTableIntent(name: unknown): name is TableIntentName {
  return typeof name === 'string' && Object.hasOwn(SCHEMAS, name);
}

function isSameText(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** One socket: it is at one table at a time, and every intent it sends is answered. */
export class Session {
  private at: { room: LiveRoom; viewer: Viewer } | null = null;

  constructor(
    private readonly socket: Socket<ClientEvents, ServerEvents>,
    private readonly address: string,
    private readonly options: SessionOptions,
  ) {}

  async receive(name: unknown, payload: unknown, acknowledge: Reply): Promise<void> {
    const reply: Reply = (answer) => {
      acknowledge(answer);
      this.dropIfStalled();
    };
    if (!(await this.options.limits.intents.allows(this.socket.id))) reply(refusal('too-fast'));
    else if (isTableIntent(name)) await this.ask(name, payload, reply);
    else if (name === 'create') await this.create(payload, reply);
    else if (name === 'open') await this.open(payload, reply);
    else reply({ ...refusal('bad-intent'), detail: 'There is no such intent' });
  }

  leave(): void {
    this.at?.room.leave(this.at.viewer);
    this.at = null;
  }

  private async ask<Name extends TableIntentName>(
    name: Name,
    payload: unknown,
    reply: Reply,
  ): Promise<void> {
    const parsed = parseIntent<Parsed<Name>>(SCHEMAS[name], payload);
    if (!parsed.ok) return reply(parsed);
    const isTalk = name === 'chat' || name === 'nudge';
    if (isTalk && !(await this.options.limits.talk.allows(this.socket.id))) {
      return reply(refusal('too-fast'));
    }
    if (!this.at) return reply(refusal('no-table-open'));
    const { room, viewer } = this.at;
    const handler = HANDLERS[name];
    room.submit(viewer, (now, context) => handler(now, parsed.intent, viewer.key, context), reply);
  }

  private async create(payload: unknown, reply: Reply): Promise<void> {
    const { rooms, limits, password } = this.options;
    const parsed = parseIntent(ENTRY_INTENTS.create, payload);
    if (!parsed.ok) return reply(parsed);
    if (password !== null) {
      if (await limits.wrongGuesses.isSpent(this.address)) return reply(refusal('too-fast'));
      if (!isSameText(parsed.intent.password ?? '', password)) {
        await limits.wrongGuesses.allows(this.address);
        return reply(refusal('wrong-password'));
      }
    }
    if (!(await limits.newTables.allows(this.address))) return reply(refusal('too-fast'));
    const created = await rooms.create(parsed.intent);
    if (typeof created === 'string') this.enter(created, parsed.intent.secret, reply);
    else reply(created);
  }

  private async open(payload: unknown, reply: Reply): Promise<void> {
    const { wrongGuesses } = this.options.limits;
    const parsed = parseIntent(ENTRY_INTENTS.open, payload);
    if (!parsed.ok) return reply(parsed);
    const code = parseCode(parsed.intent.code);
    if (!code) return reply(refusal('unknown-table'));
    if (await wrongGuesses.isSpent(this.address)) return reply(refusal('too-fast'));
    this.enter(code, parsed.intent.secret, (answer: Answer) => {
      if (!answer.ok && answer.code === 'unknown-table') void wrongGuesses.allows(this.address);
      reply(answer);
    });
  }

  private enter(code: string, secret: string, reply: Reply): void {
    this.leave();
    if (!this.socket.connected) return;
    const room = this.options.rooms.wake(code);
    if (!room) {
      reply(refusal('server-full'));
      return;
    }
    const viewer: Viewer = {
      key: keyFor(code, secret),
      send: (snapshot) => {
        if (this.at?.viewer === viewer) this.socket.emit('snapshot', snapshot);
        this.dropIfStalled();
      },
      close: () => {
        if (this.forget(viewer)) this.socket.emit('closed');
      },
    };
    this.at = { room, viewer };
    room.open(viewer, (answer) => {
      if (!answer.ok) this.forget(viewer);
      reply(answer);
    });
  }

  private forget(viewer: Viewer): boolean {
    const isCurrent = this.at?.viewer === viewer;
    if (isCurrent) this.at = null;
    return isCurrent;
  }

  /** Socket.IO buffers without limit, and only a discarding close frees the buffer. */
  private dropIfStalled(): void {
    const { conn } = this.socket;
    // biome-ignore lint/complexity/useLiteralKeys: Engine.IO has no public way to ask.
    if (conn['writeBuffer'].length > MAX_UNSENT) conn.close(true);
  }
}

import type { Server as HttpServer, IncomingMessage } from 'node:http';
import {
  type Answer,
  type ClientEvents,
  LIMITS,
  PROTOCOL_VERSION,
  type RefusalCode,
  refusal,
  type ServerEvents,
} from '@kings-corner/protocol';
import { type Reply, Session } from '@kings-corner/room';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import { isJsonp, isOwnOrigin } from '../http/origin.ts';
import { SOCKETS } from '../limits.ts';
import { warnOnce } from '../log.ts';
import { type GateOptions, gateFor } from './gate.ts';
import type { KeyWatch } from './key-watch.ts';
import { forgetSentPackets, hangUpWhenStalled, TEXT_PARSER } from './wire.ts';

export type SocketServer = Server<ClientEvents, ServerEvents>;

export interface SocketOptions extends GateOptions {
  readonly keyWatch: KeyWatch;
  readonly log: Logger;
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
  readonly onAnswer: (intent: unknown, answer: Answer) => void;
}

function isReply(value: unknown): value is Reply {
  return typeof value === 'function';
}

function serveSocket(socket: Socket<ClientEvents, ServerEvents>, options: SocketOptions): void {
  const { rooms, keyWatch, addressOf, onAnswer } = options;
  const events: ServerEvents = {
    snapshot: (snapshot) => socket.emit('snapshot', snapshot),
    closed: () => socket.emit('closed'),
  };
  const keys = keyWatch.forSocket(() => session.dismiss());
  const { route } = socket.handshake.query;
  const from = {
    address: addressOf(socket.request),
    route: typeof route === 'string' ? route : '',
  };
  const session = new Session(rooms, events, gateFor(from, keys, options));

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = args.pop();
    // With no way to answer, the only way to say no is to hang up.
    if (!isReply(acknowledge)) {
      socket.disconnect(true);
      return;
    }
    const reply: Reply = (answer) => {
      onAnswer(name, answer);
      acknowledge(answer);
    };
    if (session.unanswered >= SOCKETS.unanswered) reply(refusal('too-fast'));
    else if (args.length === 1) session.receive(name, args[0], reply);
    else
      session.refuse({ ...refusal('bad-intent'), detail: 'Send one object and a callback' }, reply);
  });
  socket.on('disconnect', () => {
    session.end();
    keys.close();
  });
}

export function serveSockets(http: HttpServer, options: SocketOptions): SocketServer {
  const { limits, publicUrl, log } = options;
  const warnOfOrigin = warnOnce(
    log,
    'Refused a page from another origin. Behind a proxy, pass on the Host header or set PUBLIC_URL',
  );
  const io: SocketServer = new Server(http, {
    serveClient: false,
    parser: TEXT_PARSER,
    maxHttpBufferSize: LIMITS.messageBytes,
    // A dead peer shows as away within 40 seconds.
    pingInterval: 20_000,
    pingTimeout: 15_000,
    connectTimeout: 10_000,
    allowRequest: (request, allow) => allow(null, isAllowed(request)),
  });

  function isAllowed(request: IncomingMessage): boolean {
    if (isJsonp(request)) return false;
    if (isOwnOrigin(request.headers, publicUrl)) return true;
    warnOfOrigin();
    return false;
  }

  function whyRefused(protocol: unknown): RefusalCode | null {
    if (protocol !== PROTOCOL_VERSION) return 'wrong-protocol';
    return io.engine.clientsCount > limits.connections ? 'server-full' : null;
  }

  io.engine.on('connection', hangUpWhenStalled).on('connection', forgetSentPackets);

  io.use((socket, next) => {
    const code = whyRefused(socket.handshake.auth.protocol);
    next(code ? new Error(code) : undefined);
  });

  io.on('connection', (socket) => serveSocket(socket, options));

  return io;
}

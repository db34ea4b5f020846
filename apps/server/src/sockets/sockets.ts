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
import { Server, type Socket } from 'socket.io';
import { tokensOf } from '../http/device-cookie.ts';
import { isJsonp, isOwnOrigin } from '../http/origin.ts';
import { SOCKETS } from '../limits.ts';
import { warnOnce } from '../log.ts';
import { type GateOptions, gateFor } from './gate.ts';
import { boundSendBuffer, TEXT_PARSER } from './wire.ts';

export type SocketServer = Server<ClientEvents, ServerEvents>;

export interface SocketOptions extends GateOptions {
  /** The name of the device cookie. */
  readonly cookie: string;
  readonly build: string;
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
  readonly onAnswer?: (intent: unknown, answer: Answer) => void;
}

function isReply(value: unknown): value is Reply {
  return typeof value === 'function';
}

function serveSocket(socket: Socket<ClientEvents, ServerEvents>, options: SocketOptions): void {
  const { rooms, cookie, addressOf, onAnswer } = options;
  const events: ServerEvents = {
    snapshot: (snapshot) => socket.emit('snapshot', snapshot),
    closed: () => socket.emit('closed'),
  };
  const { auth, query } = socket.handshake;
  const from = {
    address: addressOf(socket.request),
    route: typeof query.route === 'string' ? query.route : '',
    tokens: tokensOf(socket.request, cookie, auth.device),
  };
  const gate = gateFor(from, () => session.dismiss(), options);
  const session = new Session(rooms, events, gate);

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const acknowledge = args.pop();
    // With no way to answer, the only way to say no is to hang up.
    if (!isReply(acknowledge)) {
      socket.disconnect(true);
      return;
    }
    const reply: Reply = (answer) => {
      onAnswer?.(name, answer);
      acknowledge(answer);
    };
    if (session.unanswered >= SOCKETS.unanswered) reply(refusal('too-fast'));
    else if (args.length === 1) session.receive(name, args[0], reply);
    else
      session.refuse({ ...refusal('bad-intent'), detail: 'Send one object and a callback' }, reply);
  });
  socket.on('disconnect', () => {
    session.end();
    gate.close();
  });
}

export function serveSockets(http: HttpServer, options: SocketOptions): SocketServer {
  const { limits, publicUrl, cookie, build, log } = options;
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

  /** A page of an earlier release sends a route and a cookie, but no build and no stored token. */
  function isOtherBuild({ handshake: { auth, query }, request }: Socket): boolean {
    if (auth.build !== undefined) return auth.build !== build;
    return Boolean(query.route && !auth.device && tokensOf(request, cookie).cookie);
  }

  function whyRefused(socket: Socket): RefusalCode | null {
    // A page reloads on this refusal.
    if (socket.handshake.auth.protocol !== PROTOCOL_VERSION || isOtherBuild(socket))
      return 'wrong-protocol';
    return io.engine.clientsCount > limits.connections ? 'server-full' : null;
  }

  io.engine.on('connection', boundSendBuffer);

  io.use((socket, next) => {
    const code = whyRefused(socket);
    next(code ? new Error(code) : undefined);
  });

  io.on('connection', (socket) => serveSocket(socket, options));

  return io;
}

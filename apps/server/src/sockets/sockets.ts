import type { Server as HttpServer, IncomingMessage } from 'node:http';
import {
  type ClientEvents,
  LIMITS,
  PROTOCOL_VERSION,
  type RefusalCode,
  type ServerEvents,
} from '@kings-corner/protocol';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import type { Reply } from '../live/live-room.ts';
import { refusal } from '../live/persistence.ts';
import { isOwnOrigin } from './origin.ts';
import { Session, type SessionOptions } from './session.ts';

export type SocketServer = Server<ClientEvents, ServerEvents>;

export interface SocketOptions extends SessionOptions {
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
  readonly log: Logger;
}

function isReply(value: unknown): value is Reply {
  return typeof value === 'function';
}

export function serveSockets(http: HttpServer, options: SocketOptions): SocketServer {
  const { limits, publicUrl, addressOf, log } = options;
  const io: SocketServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    // A dead peer shows as away within 40 seconds.
    pingInterval: 20_000,
    pingTimeout: 15_000,
    connectTimeout: 10_000,
    allowRequest: (request, allow) => allow(null, isOwnOrigin(request.headers, publicUrl)),
  });

  function whyRefused(protocol: unknown): RefusalCode | null {
    if (protocol !== PROTOCOL_VERSION) return 'wrong-protocol';
    return io.engine.clientsCount > limits.connections ? 'server-full' : null;
  }

  io.use((socket, next) => {
    const code = whyRefused(socket.handshake.auth.protocol);
    next(code ? new Error(code) : undefined);
  });

  io.on('connection', (socket) => {
    const session = new Session(socket, addressOf(socket.request), options);
    socket.onAny((name: unknown, ...args: unknown[]) => {
      const reply = args.at(-1);
      // With no way to answer, the only way to say no is to hang up.
      if (!isReply(reply)) {
        socket.disconnect(true);
      } else if (args.length !== 2) {
        reply({ ...refusal('bad-intent'), detail: 'Send one object and a callback' });
      } else {
        session.receive(name, args[0], reply).catch((err: unknown) => {
          log.error({ err }, 'An intent could not be served');
          reply(refusal('unavailable'));
        });
      }
    });
    socket.on('disconnect', () => session.leave());
  });

  return io;
}

// The transport to a server, and all that is particular to Socket.IO.
import {
  type Answer,
  newCode,
  PROTOCOL_VERSION,
  parseCode,
  type RefusalCode,
  routeOf,
  type ServerEvents,
  type Transport,
  type TransportListener,
} from '@kings-corner/protocol';
import { io, type Socket } from 'socket.io-client';
import { steadyClock } from './platform.ts';

const RETRY_MS = 2000;
const HANDSHAKE_REFUSALS: readonly RefusalCode[] = ['wrong-protocol', 'server-full'];

type Emits = Record<string, (intent: unknown, answer: (answer: Answer) => void) => void>;
type GameSocket = Socket<ServerEvents, Emits>;

/** The parts of a `URL`. The path ends in a slash. */
interface Address {
  readonly origin: string;
  readonly pathname: string;
}

/** What a page tells the server of itself. It is asked for at each handshake. */
type Credentials = () => { readonly device?: string; readonly build?: string };

/** Socket.IO leaves a handshake that it gave up on open, and later ones may queue behind it. */
function dropHandshake(socket: GameSocket): void {
  socket.io.engine?.transport?.close();
}

function makeSocket({ origin, pathname }: Address, credentials?: Credentials): GameSocket {
  const socket: GameSocket = io(origin, {
    path: `${pathname}socket.io`,
    auth: (send) => send({ protocol: PROTOCOL_VERSION, ...credentials?.() }),
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    autoConnect: false,
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
  // A proxy may swallow a websocket without an error, so each new attempt starts the other way.
  socket.on('connect_error', () => socket.io.opts.transports?.reverse());
  socket.io.on('error', () => dropHandshake(socket));
  // Socket.IO keeps an intent for later when it finds, on sending, that the heartbeat has stopped.
  socket.on('disconnect', () => {
    socket.sendBuffer = [];
  });
  return socket;
}

/** Reaches the server whose home page is at `address`. Makes no socket until told to connect. */
export function socketIoTransport(address: Address, credentials?: Credentials): Transport {
  let socket: GameSocket | null = null;
  let listener: TransportListener | null = null;
  let route = '';
  let cancelRetry: (() => void) | null = null;

  function start(): void {
    cancelRetry?.();
    socket ??= listenTo(makeSocket(address, credentials));
    socket.io.opts.query = { route };
    // Called during a handshake, Socket.IO's `connect` would start a second one.
    if (!socket.active) socket.connect();
  }

  function reportBreak(refusal: RefusalCode | null): void {
    // Socket.IO tries again by itself, unless it was the server that said no or hung up.
    if (!socket?.active) cancelRetry = steadyClock.after(RETRY_MS, start);
    listener?.disconnected(refusal);
  }

  function listenTo(made: GameSocket): GameSocket {
    return made
      .on('connect', () => listener?.connected())
      .on('snapshot', (snapshot) => listener?.snapshot(snapshot))
      .on('closed', () => listener?.closed())
      .on('disconnect', (reason) => {
        if (reason !== 'io client disconnect') reportBreak(null);
      })
      .on('connect_error', ({ message }) => {
        if (listener) reportBreak(HANDSHAKE_REFUSALS.find((code) => code === message) ?? null);
      });
  }

  return {
    connect(newListener, code = '') {
      // A room that is made on this connection gets a code that begins with its route.
      route = routeOf(parseCode(code) ?? newCode((bound) => Math.floor(Math.random() * bound)));
      listener = newListener;
      start();
    },
    reconnect() {
      if (!socket) return;
      socket.disconnect();
      dropHandshake(socket);
      start();
    },
    disconnect() {
      listener = null;
      cancelRetry?.();
      socket?.disconnect();
    },
    send(name, intent, onAnswer) {
      // Socket.IO would keep the intent and send it later, before the room is open again.
      if (socket?.connected) socket.emit<string>(name, intent, onAnswer);
    },
  };
}

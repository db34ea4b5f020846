import WebSocket from 'ws';
import type { Waiter } from './waiter.ts';

/** A Socket.IO packet inside an Engine.IO message: type, namespace, acknowledgement id, JSON. */
const PACKET = /^4(\d)(?:\/[^,]*,)?\d*/;
const [ENGINE_OPEN, ENGINE_PING, ENGINE_PONG] = ['0', '2', '3'];
const [CONNECT, EVENT, ACK] = ['0', '2', '3'];

export interface WireOptions<Message> {
  readonly port: number;
  readonly waiter: Waiter;
  readonly namespace?: string;
  /** For a load balancer. */
  readonly route?: string;
  readonly auth?: object;
  readonly onConnect?: () => void;
  /** Gets the arguments of each event, its name first, and of each acknowledgement. */
  readonly onMessage: (message: Message, bytes: number) => void;
}

/**
 * Socket.IO's wire format on a bare WebSocket to loopback. The official client costs more a message
 * than the server does, and so would set the pace itself.
 */
export class Wire<Message> {
  private readonly socket: WebSocket;
  private readonly prefix: string;
  private connected = false;
  private lastId = 0;

  constructor(private readonly options: WireOptions<Message>) {
    const { port, namespace, route, waiter } = options;
    this.prefix = namespace ? `/${namespace},` : '';
    const query = `EIO=4&transport=websocket${route ? `&route=${route}` : ''}`;
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?${query}`, {
      perMessageDeflate: false,
      skipUTF8Validation: true,
    })
      .on('message', (data) => this.receive(data.toString()))
      .on('error', (error) => waiter.fail(error.message))
      .on('close', () => waiter.fail('The server hung up'));
  }

  ready(): Promise<void> {
    return this.options.waiter.until(() => this.connected);
  }

  emit(...message: unknown[]): void {
    this.socket.send(`4${EVENT}${this.prefix}${JSON.stringify(message)}`);
  }

  /** Emits, and asks for an acknowledgement. */
  ask(...message: unknown[]): void {
    this.lastId += 1;
    this.socket.send(`4${EVENT}${this.prefix}${this.lastId}${JSON.stringify(message)}`);
  }

  close(): void {
    this.socket.terminate();
  }

  private receive(text: string): void {
    const { auth = {}, onConnect, onMessage, waiter } = this.options;
    const [header = '', type] = PACKET.exec(text) ?? [];
    if (type === EVENT || type === ACK) {
      onMessage(JSON.parse(text.slice(header.length)), Buffer.byteLength(text));
    } else if (type === CONNECT) {
      this.connected = true;
      onConnect?.();
    } else if (text === ENGINE_PING) this.socket.send(ENGINE_PONG);
    else if (text[0] === ENGINE_OPEN) {
      this.socket.send(`4${CONNECT}${this.prefix}${JSON.stringify(auth)}`);
    } else waiter.fail(`The server sent ${text}`);
    waiter.check();
  }
}

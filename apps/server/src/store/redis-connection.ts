import { randomUUID } from 'node:crypto';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../operator-error.ts';
import type { Folder } from './notes.ts';

const PING_EVERY_MS = 1000;

const OPTIONS = {
  // RESP3 carries commands and subscriptions on one connection. So a room is never loaded before
  // its subscription holds, and no news is lost without the connection being lost too.
  protocol: 3,
  lazyConnect: true,
  // A move is saved now or refused now. It never waits for Redis to come back.
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  autoResubscribe: false,
  maintNotifications: 'disabled',
  connectTimeout: 5000,
  socketTimeout: 5000,
  disconnectTimeout: 100,
  retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  // After a failover the same address leads to the new primary.
  reconnectOnError: ({ message }) => message.startsWith('READONLY'),
} satisfies RedisOptions;

/** Gets each message of a channel, and null whenever the connection is lost or made again. */
type Listener = (message: string | null) => void;

/** The braces put all of a room's keys in one hash slot, and mark what a log must leave out. */
export function redisKey(id: string, kind: Folder['kind'] | 'presence'): string {
  return `kings-corner:{${id}}:${kind}`;
}

/** One connection to Redis, which makes itself again, with its subscriptions, when it is lost. */
export class RedisConnection {
  /** Both change each time the connection is made. */
  id = '';
  upSince = 0;
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly pings = setInterval(() => this.ping(), PING_EVERY_MS).unref();
  private lastError: unknown;

  private constructor(
    readonly redis: Redis,
    private readonly log: Logger,
  ) {
    redis.on('error', (error) => {
      this.lastError = error;
    });
    redis.on('ready', () => this.onReady());
    redis.on('close', () => this.onClose());
    redis.on('message', (channel, message) => this.tell(channel, message));
  }

  static async open(url: string, log: Logger): Promise<RedisConnection> {
    const connection = new RedisConnection(new Redis(url, OPTIONS), log);
    try {
      await connection.redis.connect();
      // ioredis only reports a database number that was refused, and carries on in database 0.
      if (connection.lastError) throw connection.lastError;
      if (connection.redis.condition?.protocol !== 3) throw new Error('it is older than Redis 6');
      return connection;
    } catch (error) {
      connection.close();
      const cause = messageOf(connection.lastError ?? error);
      throw new OperatorError(
        `Redis at ${new URL(url).host} cannot be used (${cause}). Start it, or correct REDIS_URL.`,
      );
    }
  }

  get isUp(): boolean {
    return this.redis.status === 'ready';
  }

  /** Returns the function that stops it. */
  listen(channel: string, listener: Listener): () => void {
    const listeners = this.listeners.get(channel) ?? new Set();
    if (listeners.size === 0) this.subscribe(channel);
    this.listeners.set(channel, listeners.add(listener));
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.listeners.delete(channel);
      this.redis.unsubscribe(channel).catch(ignore);
    };
  }

  close(): void {
    this.id = '';
    clearInterval(this.pings);
    this.redis.disconnect();
  }

  /** A Redis that hangs closes no socket. Only a command that goes unanswered shows it. */
  private ping(): void {
    if (this.isUp) this.redis.ping().catch(ignore);
  }

  private subscribe(channel: string): void {
    if (!this.isUp) return;
    this.redis
      .subscribe(channel)
      .catch((err: unknown) => this.log.error({ err }, 'Could not subscribe to a table’s news'));
  }

  private onReady(): void {
    if (this.upSince > 0) this.log.info('Redis is back');
    this.id = randomUUID();
    this.upSince = Date.now();
    for (const channel of this.listeners.keys()) this.subscribe(channel);
    for (const channel of this.listeners.keys()) this.tell(channel, null);
  }

  private onClose(): void {
    if (this.id === '') return;
    this.id = '';
    this.log.error('Lost Redis. Moves are refused until it is back');
    for (const channel of this.listeners.keys()) this.tell(channel, null);
  }

  private tell(channel: string, message: string | null): void {
    for (const listener of this.listeners.get(channel) ?? []) listener(message);
  }
}

function ignore(): void {}

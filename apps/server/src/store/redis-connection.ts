import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../operator-error.ts';
import type { Folder } from './notes.ts';

const PING_EVERY_MS = 1000;
const REPLICA_RETRY_MS = 2000;
export const HEALTH_KEY = 'kings-corner:health';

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
  // After a failover the same address leads to the new primary.
  reconnectOnError: isFromReplica,
} satisfies RedisOptions;

/** Redis 6 wraps the code in the error of the script that met it. */
function isFromReplica(error: unknown): boolean {
  return /(^|-)READONLY /.test(messageOf(error));
}

/** ioredis sends no server name by itself, and a shared host picks its certificate by that. */
function tlsFor({ protocol, hostname }: URL): RedisOptions['tls'] {
  if (protocol !== 'rediss:') return undefined;
  return isIP(hostname) || hostname.startsWith('[') ? {} : { servername: hostname };
}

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
  private isAtReplica = false;
  private readying = Promise.resolve();
  readonly redis: Redis;

  private constructor(
    url: URL,
    private readonly log: Logger,
  ) {
    const retryStrategy = (attempt: number): number =>
      this.isAtReplica ? REPLICA_RETRY_MS : Math.min(attempt * 100, 1000);
    const redis = new Redis(url.href, { ...OPTIONS, retryStrategy, tls: tlsFor(url) });
    this.redis = redis;
    redis.on('error', (error) => {
      this.lastError = error;
    });
    redis.on('ready', () => {
      this.readying = this.onReady();
    });
    redis.on('close', () => this.onClose());
    redis.on('message', (channel, message) => this.tell(channel, message));
  }

  static async open(url: string, log: Logger): Promise<RedisConnection> {
    const connection = new RedisConnection(new URL(url), log);
    try {
      await connection.redis.connect();
      await connection.readying;
      if (connection.isAtReplica) throw new Error('it is a read-only replica');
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
    return this.redis.status === 'ready' && this.id !== '';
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

  /** A replica does not count as Redis being back. Its refusal has ioredis connect again. */
  private async onReady(): Promise<void> {
    this.isAtReplica = await this.redis.del(HEALTH_KEY).then(() => false, isFromReplica);
    if (this.isAtReplica || this.redis.status !== 'ready') return;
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

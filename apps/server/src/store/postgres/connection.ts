import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { OperatorError } from '../../operator-error.ts';
import { refuseNewerFormat } from '../schema.ts';
import { configFor, SESSION_SETTINGS, TIMEOUT_MS } from './config.ts';
import { IN_USE_LOCK } from './setup.ts';

export const CHANNEL = 'kings_corner';

const HEARTBEAT_MS = 1000;
const RECONNECT_MS = 500;
/** A pooled connection that is silent for this long is stuck, though the heartbeat goes on. */
const SILENCE_MS = 60_000;
/** Enough for a crowd that reconnects all at once. An outage ends the wait sooner. */
const POOL_WAIT_MS = 15_000;

/**
 * The main connection's statements are few and prepared. Each is planned once, by its index, however
 * small the tables are at that time.
 */
const MAIN_SETTINGS = `${SESSION_SETTINGS};
  set plan_cache_mode = force_generic_plan;
  set enable_seqscan = off;
  set enable_hashjoin = off;
  set enable_mergejoin = off;
  listen ${CHANNEL}`;

function ignore(): void {}

function unreachable(): Error {
  return new Error('PostgreSQL is out of reach');
}

async function register(client: pg.Client, id: string): Promise<void> {
  const lock = await client.query('select where pg_try_advisory_lock_shared($1)', [IN_USE_LOCK]);
  if (lock.rowCount === 0) throw new OperatorError('A restore is under way. Try again after it.');
  const { rows } = await client.query<{ format: number }>('select format from kings_corner');
  for (const { format } of rows) refuseNewerFormat(format);
  await client.query('insert into processes values ($1, now())', [id]);
}

/**
 * A process's link to the database. Its main connection listens, saves moves, and writes a heartbeat,
 * which fails if the database is dead, hung, read-only or full. Until it is made again, all that was
 * under way has failed and nothing new is tried.
 */
export class Connection extends EventEmitter<{ up: []; down: []; notification: [string] }> {
  /** Its row in `processes`. Each reconnection has a new one, so a late write changes nothing. */
  id = '';
  upSince = 0;
  private main: pg.Client | null = null;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private readonly config: pg.ClientConfig;
  private readonly sockets = new Set<Socket>();
  /** Those that wait for a pooled connection, by their `reject`. */
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(
    url: string,
    private readonly log: Logger,
  ) {
    super();
    this.config = configFor(url);
  }

  get isUp(): boolean {
    return this.main !== null;
  }

  /** Makes no tables: a database that has lost them may be in the middle of a `pg_restore`. */
  async connect(): Promise<void> {
    const client = new pg.Client({
      ...this.config,
      stream: () => this.newSocket(),
      pipeline: true,
      query_timeout: TIMEOUT_MS,
    });
    client.on('error', (error) => this.lose(client, error));
    client.on('notification', ({ payload = '' }) => this.emit('notification', payload));
    const id = randomUUID();
    try {
      await client.connect();
      await client.query(MAIN_SETTINGS);
      await register(client, id);
    } catch (error) {
      this.dropSockets();
      throw error;
    }
    if (this.isClosed) return this.dropSockets();
    this.id = id;
    this.upSince = Date.now();
    this.main = client;
    this.after(HEARTBEAT_MS, () => this.beat(client));
    this.emit('up');
  }

  /** Runs a statement on the main connection, after those before it. It must never wait for a row. */
  async query<Row extends object>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    if (!this.main) throw unreachable();
    // Names belong to a session, which a pooler may hand on.
    return (await this.main.query<Row>({ name: `${name} ${this.id}`, text, values })).rows;
  }

  /** More connections, for queries and transactions. */
  pool(max: number): PostgresPool {
    const pool = new pg.Pool({
      ...this.config,
      max,
      connectionTimeoutMillis: POOL_WAIT_MS,
      stream: () => {
        const socket = this.newSocket();
        return socket.setTimeout(SILENCE_MS, () => socket.destroy());
      },
      // Whoever is using a connection when it fails gets the error from their query.
      onConnect: (client) => client.on('error', ignore).query(SESSION_SETTINGS),
    });
    pool.on('error', ignore);
    return { connect: () => this.borrow(pool), end: () => pool.end() };
  }

  close(): void {
    const { main } = this;
    this.isClosed = true;
    this.main = null;
    clearTimeout(this.timer);
    void main?.end();
    this.dropSockets();
  }

  private borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
    if (!this.main) return Promise.reject(unreachable());
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      pool
        .connect()
        .then((client) => (this.waiting.has(reject) ? resolve(client) : client.release()), reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  private newSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.on('close', () => this.sockets.delete(socket));
  }

  private dropSockets(): void {
    for (const reject of this.waiting) reject(unreachable());
    this.waiting.clear();
    for (const socket of this.sockets) socket.destroy();
  }

  private after(ms: number, work: () => unknown): void {
    clearTimeout(this.timer);
    if (!this.isClosed) this.timer = setTimeout(work, ms).unref();
  }

  private async beat(client: pg.Client): Promise<void> {
    const heartbeat = 'update processes set seen_at = now() where id = $1 returning id';
    try {
      const rows = await this.query('heartbeat', heartbeat, [this.id]);
      if (rows.length === 0) throw new Error('The database no longer knows this process');
      if (client === this.main) this.after(HEARTBEAT_MS, () => this.beat(client));
    } catch (error) {
      this.lose(client, error);
    }
  }

  private lose(client: pg.Client, err: unknown): void {
    if (client !== this.main) return;
    this.main = null;
    this.dropSockets();
    this.log.error({ err }, 'Lost PostgreSQL. Moves are refused until it is back');
    this.after(0, () => this.reconnect());
    this.emit('down');
  }

  private async reconnect(): Promise<void> {
    try {
      await this.connect();
      this.log.info('PostgreSQL is back');
    } catch (err) {
      if (!this.isClosed) this.log.error({ err }, 'PostgreSQL cannot be used yet');
      this.after(RECONNECT_MS, () => this.reconnect());
    }
  }
}

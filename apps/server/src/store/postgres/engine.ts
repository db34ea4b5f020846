import type { WriteOutcome } from '@kings-corner/room';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Logger } from 'pino';
import { codeOf, messageOf } from '../../operator-error.ts';
import type { Engine, Isolation } from '../engine.ts';
import { writeRoom } from '../rooms.ts';
import type { Db, RoomWrite, Tables } from '../schema.ts';
import { Connection } from './connection.ts';
import { MoveBatches } from './moves.ts';
import { postgresPeers } from './peers.ts';
import { connectPostgres, explain, takeLock } from './setup.ts';

const POOL_SIZE = 8;
const DEADLOCK = '40P01';
/** Another transaction got there first: it added the same key, or deleted what a row refers to. */
const CONFLICTS = [DEADLOCK, '23505', '23503'];

/** COMMIT was sent, and no answer says that it failed. */
class Unconfirmed extends Error {}

async function transact<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  let isCommitting = false;
  try {
    return await db.transaction().execute(async (tx) => {
      const result = await work(tx);
      isCommitting = true;
      return result;
    });
  } catch (error) {
    throw isCommitting ? new Unconfirmed(messageOf(error)) : error;
  }
}

function outcomeOf(error: unknown): Exclude<WriteOutcome, 'saved'> {
  if (error instanceof Unconfirmed) return 'unconfirmed';
  return CONFLICTS.includes(codeOf(error)) ? 'conflict' : 'unavailable';
}

async function prepare(url: string, log: Logger): Promise<void> {
  const db = await connectPostgres(url);
  const unsafe = sql`select where current_setting('fsync') = 'off'`.execute(db);
  const { rows } = await unsafe.finally(() => db.destroy());
  if (rows.length > 0) log.warn('PostgreSQL loses data in a power cut. Set fsync = on');
}

export async function openPostgres(url: string, log: Logger): Promise<Engine> {
  const connection = new Connection(url, log);
  const pooled = (size: number): Db =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool: connection.pool(size) }) });
  const db = pooled(POOL_SIZE);
  /** Apart, so that those who wait for the lock use up nobody else's connections. */
  const exclusive = pooled(1);
  const moves = new MoveBatches(connection);
  try {
    await prepare(url, log);
    await connection.connect();
  } catch (error) {
    throw explain(error, url);
  }
  const peers = postgresPeers(db, connection, log);
  await peers.presence.expire();

  function transaction<Result>(
    isolation: Isolation,
    work: (tx: Db) => Promise<Result>,
  ): Promise<Result> {
    const attempt = (): Promise<Result> =>
      isolation === 'concurrent'
        ? transact(db, work)
        : transact(exclusive, (tx) => takeLock(tx).then(() => work(tx)));
    return attempt().catch((error: unknown) => {
      if (codeOf(error) === DEADLOCK) return attempt();
      throw error;
    });
  }

  /** Unlike a batch, this waits for the row's lock. */
  async function saveAlone(row: RoomWrite): Promise<WriteOutcome> {
    try {
      return (await transaction('concurrent', (tx) => writeRoom(tx, row))) ? 'saved' : 'conflict';
    } catch (err) {
      log.error({ err }, 'Could not save');
      return outcomeOf(err);
    }
  }

  return {
    db,
    peers,
    transaction,
    outcomeOf,
    async saveMove(row) {
      const outcome = await moves.save(row);
      return outcome === 'skipped' ? saveAlone(row) : outcome;
    },
    // No command of PostgreSQL overwrites deleted rows. See docs/cluster.md.
    async erase() {},
    async check() {
      if (!connection.isUp) throw new Error('PostgreSQL cannot be written');
    },
    async close() {
      await moves.drained();
      await Promise.all([db.destroy(), exclusive.destroy()]);
      await peers.close();
      connection.close();
    },
  };
}

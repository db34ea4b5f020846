// Transactions for backups, restores and imports, which may wait for as long as files take to write.
import { type IsolationLevel, sql } from 'kysely';
import { OperatorError } from '../../operator-error.ts';
import type { Db } from '../schema.ts';
import { connectPostgres, IN_USE_LOCK } from './setup.ts';

const NO_TIMEOUTS = sql`set local idle_in_transaction_session_timeout = 0;
  set local statement_timeout = 0`;

interface Options {
  readonly isolation?: IsolationLevel;
  readonly signal?: AbortSignal;
}

/** Runs on a connection of its own. */
export async function longTransaction<Result>(
  url: string,
  work: (tx: Db) => Promise<Result>,
  { isolation = 'read committed', signal }: Options = {},
): Promise<Result> {
  const db = await connectPostgres(url, signal);
  return db
    .transaction()
    .setIsolationLevel(isolation)
    .execute(async (tx) => {
      await NO_TIMEOUTS.execute(tx);
      return work(tx);
    })
    .finally(() => db.destroy());
}

/** Takes an advisory lock until the transaction ends, or its process does. */
export async function tryLock(tx: Db, key: number): Promise<boolean> {
  const query = sql<{ taken: boolean }>`select pg_try_advisory_xact_lock(${sql.lit(key)}) as taken`;
  return (await query.execute(tx)).rows[0]?.taken === true;
}

/** One transaction that keeps every server out. `place` names the database to the operator. */
export function withServersOut<Result>(
  url: string,
  place: string,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return longTransaction(url, async (tx) => {
    if (await tryLock(tx, IN_USE_LOCK)) return work(tx);
    throw new OperatorError(`A Kings Corner is using ${place}. Stop it first.`);
  });
}

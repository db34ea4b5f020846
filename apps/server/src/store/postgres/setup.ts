// Makes an empty database ready, and refuses one that is not fit.
import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { codeOf, messageOf, OperatorError } from '../../operator-error.ts';
import { createTables } from '../create-tables.ts';
import { type Db, FORMAT, refuseNewerFormat, type Tables } from '../schema.ts';
import { configFor, SESSION_SETTINGS } from './config.ts';

/** Keys of advisory locks, which start with "KC" in ASCII. */
const EXCLUSIVE_LOCK = 0x4b43_0001;
/** Every engine holds a share of this, and a restore all of it. */
export const IN_USE_LOCK = 0x4b43_0002;

/** What only PostgreSQL has. No backup holds these. */
const OWN_TABLES = `
  create table kings_corner (format integer not null);
  insert into kings_corner values (${FORMAT});
  create table processes (id text primary key, seen_at timestamptz not null);
  create table presence (
    code text collate "C",
    process text references processes on delete cascade,
    report text not null,
    primary key (code, process)
  );
  -- Leaves room for a room's next version on the same page, uncompressed.
  alter table rooms set (fillfactor = 50, toast_tuple_target = 4000)`;

interface Survey {
  readonly encoding: string;
  readonly read_only: string;
  /** Those of the schema in use, but for the ones that belong to an extension. */
  readonly tables: readonly string[];
}

const SURVEY = sql<Survey>`select
  current_setting('server_encoding') as encoding,
  current_setting('transaction_read_only') as read_only,
  array(
    select relname::text from pg_class
    where relkind in ('r', 'p')
      and relnamespace = (select oid from pg_namespace where nspname = current_schema())
      and oid not in (select objid from pg_depend where deptype = 'e')
  ) as tables`;

/** Holds until the transaction ends. */
export async function takeLock(db: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(EXCLUSIVE_LOCK)})`.execute(db);
}

/** Whether the database is empty. Throws if it cannot be ours. */
async function needsTables(db: Db): Promise<boolean> {
  const [survey] = (await SURVEY.execute(db)).rows;
  if (survey?.encoding !== 'UTF8') {
    throw new OperatorError(
      `The database at DATABASE_URL has the encoding ${survey?.encoding}. Create one with UTF8.`,
    );
  }
  if (survey.read_only === 'on') {
    throw new OperatorError('The database at DATABASE_URL is read-only. Name the primary.');
  }
  if (survey.tables.includes('kings_corner')) return false;
  if (survey.tables.length === 0) return true;
  throw new OperatorError(
    'The database at DATABASE_URL holds another program’s tables. Name an empty one.',
  );
}

/** Any number of processes may do this at once. */
async function setUp(db: Db): Promise<void> {
  if (await needsTables(db)) {
    await db.transaction().execute(async (tx) => {
      await takeLock(tx);
      if (!(await needsTables(tx))) return;
      await createTables(tx, 'postgres');
      await sql.raw(OWN_TABLES).execute(tx);
    });
  }
  const { rows } = await sql<{ format: number }>`select format from kings_corner`.execute(db);
  for (const { format } of rows) refuseNewerFormat(format);
}

/**
 * Plain queries, with no heartbeat and no limit on their time. Close it with `destroy`, or with
 * `signal`, which also fails the queries that are waiting.
 */
export async function connectPostgres(url: string, signal?: AbortSignal): Promise<Db> {
  // A failure also rejects the query that meets it.
  const ignore = (): void => {};
  const pool = new pg.Pool({
    ...configFor(url),
    stream: () => {
      signal?.throwIfAborted();
      return new Socket({ signal });
    },
    onConnect: (client) => client.on('error', ignore).query(SESSION_SETTINGS),
  }).on('error', ignore);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await setUp(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw explain(error, url);
  }
}

function adviceFor(error: unknown): string {
  const code = codeOf(error);
  if (code === '3D000') return 'Create the database, or correct DATABASE_URL.';
  if (code === '42501' || code === '3F000') return 'Make this user the owner of the database.';
  if (/SSL|TLS|cert|encryption|ENOENT/i.test(messageOf(error))) {
    return 'Correct sslmode or sslrootcert in DATABASE_URL.';
  }
  if (code.startsWith('28') || /password/.test(messageOf(error))) {
    return 'Correct the user or password in DATABASE_URL.';
  }
  return 'Start it, or correct DATABASE_URL.';
}

/** Why the database could not be opened, in one line that holds no password. */
export function explain(error: unknown, url: string): OperatorError {
  if (error instanceof OperatorError) return error;
  const { host, searchParams } = new URL(url);
  const place = searchParams.get('host') ?? (host || 'localhost');
  return new OperatorError(
    `PostgreSQL at ${place} cannot be used (${messageOf(error)}). ${adviceFor(error)}`,
  );
}

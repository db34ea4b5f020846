// Copies what release 1.0 or 1.1 kept in Redis to a SQLite file in format 2, whose tables also hold
// the documents of format 1. Each room and each folder of notes is one hash.
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import * as z from 'zod';
import { codeOf, messageOf, OperatorError } from '../../operator-error.ts';
import { type Database, openDatabase } from '../sqlite/database.ts';

export const LAST_REDIS_FORMAT = 2;
const HASH_KEY = /^kings-corner:\{(.+)\}:(room|person|record|device|server)$/;
const PER_SCAN = 200;
const PROGRESS_EVERY = 5000;

const STAGING = `
  CREATE TABLE hashes (key TEXT PRIMARY KEY, stamp TEXT, is_checked INTEGER) WITHOUT ROWID;
  CREATE TABLE fields (kind TEXT, id TEXT, field TEXT, value TEXT, PRIMARY KEY (kind, id, field));`;

const OF_ROOMS = `kind = 'room' AND field`;
/** A damaged field counts as empty. */
const EACH_ITEM = `fields, json_each(iif(json_valid(fields.value), fields.value, '[]')) AS item`;
/**
 * A list is one field of JSON in format 1, `list:NAME`, and a field for each line in format 2,
 * `line:NAME:NUMBER`. Redis kept no time of last use, so every room counts as used now.
 */
const FORMAT_2_TABLES = `
  CREATE TABLE rooms (code TEXT PRIMARY KEY, version INTEGER, used_at INTEGER, play TEXT);
  INSERT INTO rooms SELECT id, value, NULL, ifnull((SELECT value FROM fields AS play
    WHERE ${OF_ROOMS} = 'play' AND id = fields.id), '') FROM fields WHERE ${OF_ROOMS} = 'version';
  CREATE TABLE setups (code TEXT PRIMARY KEY, setup TEXT);
  INSERT INTO setups SELECT id, value FROM fields WHERE ${OF_ROOMS} = 'setup';
  CREATE TABLE lines (id INTEGER PRIMARY KEY, code TEXT, list TEXT, text TEXT);
  INSERT INTO lines (code, list, text) SELECT fields.id, substr(field, 6), item.value
    FROM ${EACH_ITEM} WHERE ${OF_ROOMS} GLOB 'list:*' ORDER BY fields.id, field, item.key;
  INSERT INTO lines (code, list, text)
    SELECT id, rtrim(substr(rtrim(field, '0123456789'), 6), ':'), value FROM fields
    WHERE ${OF_ROOMS} GLOB 'line:*' ORDER BY id, length(field), field;
  CREATE INDEX lines_by_list ON lines (code, list, id);
  CREATE TABLE seen (code TEXT, key TEXT, at INTEGER);
  INSERT INTO seen SELECT fields.id, item.key, item.value FROM ${EACH_ITEM}
    WHERE ${OF_ROOMS} = 'seen' AND typeof(item.key) = 'text' GROUP BY fields.id, item.key;
  CREATE TABLE notes (folder TEXT, name TEXT, text TEXT, PRIMARY KEY (folder, name));
  INSERT INTO notes SELECT kind || ':' || id, substr(field, 6), value FROM fields
    WHERE field GLOB 'note:*';
  CREATE TABLE store_time (time INTEGER, wall INTEGER);`;

function clientFor(url: URL): Redis {
  // ioredis sends no server name by itself, and a shared host picks its certificate by that.
  const isAddress = isIP(url.hostname) || url.hostname.startsWith('[');
  const tls = isAddress ? {} : { servername: url.hostname };
  return new Redis(url.href, {
    tls: url.protocol === 'rediss:' ? tls : undefined,
    lazyConnect: true,
    // It needs INFO, which a hosted Redis may refuse.
    enableReadyCheck: false,
    retryStrategy: null,
    enableAutoPipelining: true,
    maintNotifications: 'disabled',
    connectTimeout: 5000,
    commandTimeout: 30_000,
    disconnectTimeout: 100,
  });
}

/** A scan may give a key twice. */
async function* pagesOfKeys(redis: Redis): AsyncGenerator<string[]> {
  for await (const keys of redis.scanStream({ match: 'kings-corner:{*', count: PER_SCAN })) {
    yield z
      .array(z.string())
      .parse(keys)
      .filter((key) => HASH_KEY.test(key));
  }
}

/** Every write of a room or a note changes it. */
async function stampOf(redis: Redis, key: string): Promise<string> {
  return (await redis.hmget(key, 'version', 'revision')).join();
}

async function copyHash(redis: Redis, key: string, { run }: Database): Promise<void> {
  const [, id = '', kind = ''] = HASH_KEY.exec(key) ?? [];
  run('INSERT OR IGNORE INTO hashes VALUES (?, ?, 0)', [key, await stampOf(redis, key)]);
  let cursor = '0';
  do {
    const [next, found] = await redis.hscan(key, cursor, 'COUNT', PER_SCAN);
    for (let at = 0; at < found.length; at += 2) {
      run('INSERT OR REPLACE INTO fields VALUES (?, ?, ?, ?)', [
        kind,
        id,
        ...found.slice(at, at + 2),
      ]);
    }
    cursor = next;
  } while (cursor !== '0');
}

/** Redis has no snapshot to read, so a second look must find what the first did. */
async function hasChanged(redis: Redis, format: number, { run, all }: Database): Promise<boolean> {
  const check = 'UPDATE hashes SET is_checked = 1 WHERE key = ? AND stamp = ?';
  for await (const keys of pagesOfKeys(redis)) {
    const counts = await Promise.all(
      keys.map(async (key) => run(check, [key, await stampOf(redis, key)])),
    );
    if (counts.includes(0)) return true;
  }
  // In format 1 Redis itself deleted the rooms that expired.
  return format > 1 && all('SELECT key FROM hashes WHERE NOT is_checked LIMIT 1', []).length > 0;
}

type OnProgress = (keys: number) => void;

/** Gives what is wrong, if anything. */
async function stage(
  redis: Redis,
  database: Database,
  onProgress: OnProgress,
): Promise<string | null> {
  const format = Number(await redis.get('kings-corner:format'));
  if (format > LAST_REDIS_FORMAT)
    return `holds format ${format}, which this release cannot read. Upgrade Kings Corner`;
  let [copied, shown] = [0, 0];
  for await (const keys of pagesOfKeys(redis)) {
    await Promise.all(keys.map((key) => copyHash(redis, key, database)));
    copied += keys.length;
    if (copied < shown + PROGRESS_EVERY) continue;
    shown = copied;
    onProgress(copied);
  }
  if (copied === 0)
    return 'holds no Kings Corner data. Check the database number at the end of the URL';
  if (await hasChanged(redis, format, database)) {
    return 'changed while it was read. Stop every process of the old release, and run this again';
  }
  onProgress(copied);
  return null;
}

/** Sends only commands that read. No message names more of the URL than its host. */
export async function copyRedisTo(file: string, url: URL, onProgress: OnProgress): Promise<void> {
  const [database, redis] = [openDatabase(file), clientFor(url)];
  let firstError: unknown;
  redis.on('error', (error) => {
    firstError ??= error;
  });
  try {
    database.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN; ${STAGING}`);
    const fault = await redis
      .connect()
      .then(() => {
        // ioredis only reports a database number that was refused, and carries on in database 0.
        if (firstError) throw firstError;
        return stage(redis, database, onProgress);
      })
      .catch((error: unknown) => {
        if (codeOf(error).startsWith('SQLITE')) throw error;
        return `cannot be read (${messageOf(firstError ?? error)}). Start it, or correct the URL`;
      });
    if (fault) throw new OperatorError(`Redis at ${url.host} ${fault}.`);
    database.exec(`${FORMAT_2_TABLES} COMMIT`);
  } finally {
    redis.disconnect();
    database.rollBack();
    database.close();
  }
}

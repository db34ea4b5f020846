import { randomUUID } from 'node:crypto';
import type { Clock } from '@kings-corner/protocol';
import type { WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { soundLines } from './lines.ts';
import { type Edit, type Folder, roomsWrittenBy } from './notes.ts';
import { HEALTH_KEY, type RedisConnection, redisKey } from './redis-connection.ts';
import { INDEX_KEYS, NOTE_FIELD, NOTES_CHANNEL, SCRIPTS } from './redis-scripts.ts';
import { watchRooms } from './redis-watch.ts';
import {
  type Lifetimes,
  refuseNewerFormat,
  type Store,
  type Stored,
  type StoreReader,
} from './store.ts';

/** The layout of the keys. A room's document has a format number of its own. */
const FORMAT = 2;
const FORMAT_KEY = 'kings-corner:format';
const SWEEP_EVERY_MS = 10_000;
/** Few enough that no move waits long behind them. */
const KEYS_A_SWEEP = 100;

const seenSchema = z.record(z.string(), z.coerce.number());

export interface RedisStoreOptions {
  readonly connection: RedisConnection;
  readonly lifetimes: Lifetimes;
  readonly clock: Clock;
  readonly log: Logger;
}

/** An error that Redis itself sent, as opposed to an answer that never came. */
function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === 'ReplyError';
}

function keyOf({ id, kind }: Folder): string {
  return redisKey(id, kind);
}

function keysOf(edits: readonly Edit[]): string[] {
  return edits.map(({ folder }) => keyOf(folder));
}

/** As the scripts take them. A life is text, since Lua would write a large number as 1e+14. */
function formatEdits(edits: readonly Edit[]): string {
  return JSON.stringify(
    edits.map((edit) => ({
      revision: edit.revision,
      nextRevision: randomUUID(),
      life: edit.lifeMs?.toString(),
      texts: [...edit.texts],
      news: roomsWrittenBy([edit])[0],
    })),
  );
}

/** A hosted Redis may refuse `INFO`, and then nothing is known. */
async function warnOfLoss({ redis }: RedisConnection, log: Logger): Promise<void> {
  const info = await redis.info().catch(() => '');
  if (/^aof_enabled:0/m.test(info)) log.warn('Redis loses moves if it stops. Set appendonly yes');
  if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
    log.warn('Redis deletes tables when it is full. Set maxmemory-policy noeviction');
  }
}

/** It can be run again, so a process that dies halfway loses nothing. */
async function convertFormat1({ redis }: RedisConnection): Promise<void> {
  for await (const found of redis.scanStream({ match: redisKey('*', 'room'), count: 1000 })) {
    const keys = z.array(z.string()).parse(found);
    await Promise.all(keys.map((key) => redis.takeOverExpiry([...INDEX_KEYS, key])));
  }
}

/** Throws on data from a newer release. */
async function readFormat({ redis }: RedisConnection): Promise<number> {
  const format = Number(await redis.get(FORMAT_KEY));
  refuseNewerFormat(format, FORMAT);
  return format;
}

async function loadRoom({ redis }: RedisConnection, code: string): Promise<Stored | null> {
  const key = redisKey(code, 'room');
  const [version, setup, play] = await redis.hmget(key, 'version', 'setup', 'play');
  return version ? { version: Number(version), setup: setup ?? '', play: play ?? '' } : null;
}

/** Closing the reader closes the connection. */
export async function openRedisReader(connection: RedisConnection): Promise<StoreReader> {
  await readFormat(connection);
  return {
    async codes() {
      // A scan may give a key twice.
      const keys = new Set<string>();
      const scan = connection.redis.scanStream({ match: redisKey('*', 'room'), count: 1000 });
      for await (const found of scan) for (const key of found) keys.add(key);
      return [...keys].map((key) => key.slice(key.indexOf('{') + 1, key.indexOf('}')));
    },
    load: (code) => loadRoom(connection, code),
    close: async () => connection.close(),
  };
}

/** Closing the store closes the connection. */
export async function openRedisStore(options: RedisStoreOptions): Promise<Store> {
  const { connection, lifetimes, clock, log } = options;
  const { redis } = connection;
  for (const [name, script] of Object.entries(SCRIPTS)) redis.defineCommand(name, script);

  const format = await readFormat(connection);
  if (format === 1) await convertFormat1(connection);
  if (format < FORMAT) await redis.set(FORMAT_KEY, FORMAT);
  await warnOfLoss(connection, log);
  const rooms = watchRooms(connection);

  let cancelSweep = clock.after(SWEEP_EVERY_MS, sweep);

  async function sweep(): Promise<void> {
    cancelSweep = clock.after(SWEEP_EVERY_MS, sweep);
    try {
      while (connection.isUp && (await redis.sweep(INDEX_KEYS, KEYS_A_SWEEP)) === KEYS_A_SWEEP);
    } catch (err) {
      log.error({ err }, 'Could not delete unused tables');
    }
  }

  async function attempt(write: () => Promise<WriteOutcome>): Promise<WriteOutcome> {
    if (!connection.isUp) return 'unavailable';
    try {
      return await write();
    } catch (err) {
      log.error({ err }, 'Could not save');
      return isRefusal(err) ? 'unavailable' : 'unconfirmed';
    }
  }

  return {
    load: (code) => loadRoom(connection, code),
    save({ code, version, setup, play, started, lines, edits = [], dueAt = '' }) {
      const keys = [...INDEX_KEYS, redisKey(code, 'room'), ...keysOf(edits)];
      const lifetime = Math.ceil(started ? lifetimes.startedMs : lifetimes.unstartedMs);
      const room = [code, version, setup ?? '', play, lifetime, dueAt];
      const beside = [JSON.stringify(lines), formatEdits(edits)];
      const news = `${version} ${connection.id}`;
      return attempt(() => redis.saveRoom(keys.length, ...keys, ...room, ...beside, news));
    },
    remove(code, version) {
      const news = `${version + 1} ${connection.id}`;
      return attempt(() =>
        redis.removeRoom([...INDEX_KEYS, redisKey(code, 'room')], version, news),
      );
    },
    takeDue: (now, most, againAt) => redis.takeDue(INDEX_KEYS, now, most, againAt),
    async readSeen(code) {
      const stored = await redis.hget(redisKey(code, 'room'), 'seen');
      return new Map(soundLines([stored ?? '{}'], seenSchema).flatMap(Object.entries));
    },
    noteSeen: (code, keys, at) =>
      void attempt(() => redis.noteSeen(redisKey(code, 'room'), at, ...keys).then(() => 'saved')),
    async read(code, list, span) {
      const limits = span ? [span.from, span.to] : [];
      return (await redis.readLines(redisKey(code, 'room'), list, ...limits)).reverse();
    },
    count: (code, list) => redis.countLines(redisKey(code, 'room'), list),
    async readNotes(folder, names) {
      const fields = ['revision', ...names.map((name) => NOTE_FIELD + name)];
      const [revision = null, ...found] = await redis.hmget(keyOf(folder), ...fields);
      const texts = new Map<string, string>();
      for (const [index, name] of names.entries()) {
        const text = found[index];
        if (typeof text === 'string') texts.set(name, text);
      }
      return { revision, texts };
    },
    listNotes: async (folder) =>
      (await redis.hkeys(keyOf(folder)))
        .filter((field) => field.startsWith(NOTE_FIELD))
        .map((field) => field.slice(NOTE_FIELD.length)),
    edit(edits) {
      const keys = [...INDEX_KEYS, ...keysOf(edits)];
      return attempt(() => redis.editNotes(keys.length, ...keys, formatEdits(edits)));
    },
    watchRoomNotes: (onChange) => connection.listen(NOTES_CHANNEL, onChange),
    watch: rooms.watch,
    async check() {
      // A save needs both, and Redis 7 gives a new user no channels.
      await redis.set(HEALTH_KEY, 1, 'PX', 1000);
      await redis.publish(HEALTH_KEY, '');
      // After a flush, an older release must still be kept off what is written now.
      await redis.set(FORMAT_KEY, FORMAT, 'NX');
    },
    async close() {
      cancelSweep();
      rooms.stop();
      // Replies come in order, so once this one is here no write is still under way.
      await Promise.allSettled([redis.ping()]);
      connection.close();
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Edit, type Folder, roomsWrittenBy } from './notes.ts';
import { type RedisConnection, redisKey } from './redis-connection.ts';
import { NOTE_FIELD, NOTES_CHANNEL, SCRIPTS } from './redis-scripts.ts';
import { type Lifetimes, refuseNewerFormat, type Store } from './store.ts';

/** The layout of the keys. A room's document has a format number of its own. */
const FORMAT = 2;
const FORMAT_KEY = 'kings-corner:format';
const HEALTH_KEY = 'kings-corner:health';
const DUE_KEY = 'kings-corner:due';

const seenSchema = z.record(z.string(), z.coerce.number());

export interface RedisStoreOptions {
  readonly connection: RedisConnection;
  readonly lifetimes: Lifetimes;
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

/** Closing the store closes the connection. */
export async function openRedisStore(options: RedisStoreOptions): Promise<Store> {
  const { connection, lifetimes, log } = options;
  const { redis } = connection;
  for (const [name, script] of Object.entries(SCRIPTS)) redis.defineCommand(name, script);

  const format = Number(await redis.get(FORMAT_KEY));
  refuseNewerFormat(format, FORMAT);
  if (format < FORMAT) await redis.set(FORMAT_KEY, FORMAT);
  await warnOfLoss(connection, log);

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
    async load(code) {
      const key = redisKey(code, 'room');
      const [version, setup, play] = await redis.hmget(key, 'version', 'setup', 'play');
      return version ? { version: Number(version), setup: setup ?? '', play: play ?? '' } : null;
    },
    save({ code, version, setup, play, started, lines, edits = [], dueAt = '' }) {
      const keys = [redisKey(code, 'room'), DUE_KEY, ...keysOf(edits)];
      const lifetime = Math.ceil(started ? lifetimes.startedMs : lifetimes.unstartedMs);
      const room = [code, version, setup ?? '', play, lifetime, dueAt];
      const beside = [JSON.stringify(lines), formatEdits(edits)];
      const news = `${version} ${connection.id}`;
      return attempt(() => redis.saveRoom(keys.length, ...keys, ...room, ...beside, news));
    },
    remove(code, version) {
      const news = `${version + 1} ${connection.id}`;
      return attempt(() => redis.removeRoom(redisKey(code, 'room'), DUE_KEY, code, version, news));
    },
    async readDue(until, most) {
      const codes = await redis.zrangebyscore(DUE_KEY, '-inf', until, 'LIMIT', 0, most);
      const dropped = await Promise.all(
        codes.map((code) => redis.dropIfExpired(redisKey(code, 'room'), DUE_KEY, code)),
      );
      return codes.filter((_, index) => !dropped[index]);
    },
    async readSeen(code) {
      const stored = await redis.hget(redisKey(code, 'room'), 'seen');
      return new Map(Object.entries(seenSchema.parse(JSON.parse(stored ?? '{}'))));
    },
    noteSeen: (code, keys, at) =>
      void attempt(() => redis.noteSeen(redisKey(code, 'room'), at, ...keys).then(() => 'saved')),
    read: async (code, list) => (await redis.readLines(redisKey(code, 'room'), list)).reverse(),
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
    edit: (edits) =>
      attempt(() => redis.editNotes(edits.length, ...keysOf(edits), formatEdits(edits))),
    watchRoomNotes: (onChange) => connection.listen(NOTES_CHANNEL, onChange),
    watch: (code, onChange) =>
      connection.listen(redisKey(code, 'room'), (news) => {
        const [version, writer] = news?.split(' ') ?? [];
        if (writer !== connection.id) onChange(version ? Number(version) : null);
      }),
    async check() {
      // A save needs both, and Redis 7 gives a new user no channels.
      await redis.set(HEALTH_KEY, 1, 'PX', 1000);
      await redis.publish(HEALTH_KEY, '');
    },
    async close() {
      // Replies come in order, so once this one is here no write is still under way.
      await Promise.allSettled([redis.ping()]);
      connection.close();
    },
  };
}

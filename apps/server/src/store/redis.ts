import type { WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type RedisConnection, roomKey } from './redis-connection.ts';
import { type Lifetimes, refuseNewerFormat, type Store } from './store.ts';

/** The layout of the keys. A room's document has a format number of its own. */
const FORMAT = 1;
const FORMAT_KEY = 'kings-corner:format';
const HEALTH_KEY = 'kings-corner:health';

/**
 * A room is one hash, with its lists as JSON fields, so all of it is written and expires together.
 * Redis undoes nothing when a script fails, so whatever may be refused comes before the one HSET.
 */
const SAVE = `
local key, version, setup, play, lifetime, lines, news = KEYS[1], unpack(ARGV)
if tonumber(redis.call('HGET', key, 'version') or 0) ~= version - 1 then return 'conflict' end

local lists = {}
for _, line in ipairs(cjson.decode(lines)) do
  local field = 'list:' .. line.list
  local list = lists[field] or cjson.decode(redis.call('HGET', key, field) or '[]')
  table.insert(list, line.text)
  while line.keep and #list > line.keep do table.remove(list, 1) end
  lists[field] = list
end

local fields = { 'version', version, 'play', play }
if setup ~= '' then
  table.insert(fields, 'setup')
  table.insert(fields, setup)
end
for field, list in pairs(lists) do
  table.insert(fields, field)
  table.insert(fields, cjson.encode(list))
end

redis.call('PUBLISH', key, news)
redis.call('HSET', key, unpack(fields))
redis.call('PEXPIRE', key, lifetime)
return 'saved'`;

const REMOVE = `
local key, version, news = KEYS[1], unpack(ARGV)
if redis.call('HGET', key, 'version') ~= version then return 'conflict' end
redis.call('PUBLISH', key, news)
redis.call('DEL', key)
return 'saved'`;

const NOTE_SEEN = `
local key = KEYS[1]
if redis.call('EXISTS', key) == 0 then return end
local seen = cjson.decode(redis.call('HGET', key, 'seen') or '{}')
for i = 2, #ARGV do seen[ARGV[i]] = ARGV[1] end
redis.call('HSET', key, 'seen', cjson.encode(seen))`;

declare module 'ioredis' {
  interface RedisCommander {
    saveRoom(key: string, ...args: (string | number)[]): Promise<'saved' | 'conflict'>;
    removeRoom(key: string, version: number, news: string): Promise<'saved' | 'conflict'>;
    noteSeen(key: string, at: number, ...keys: string[]): Promise<null>;
  }
}

const listSchema = z.array(z.string());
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
  redis.defineCommand('saveRoom', { lua: SAVE, numberOfKeys: 1 });
  redis.defineCommand('removeRoom', { lua: REMOVE, numberOfKeys: 1 });
  redis.defineCommand('noteSeen', { lua: NOTE_SEEN, numberOfKeys: 1 });

  const format = await redis.get(FORMAT_KEY);
  if (format === null) await redis.setnx(FORMAT_KEY, FORMAT);
  else refuseNewerFormat(Number(format), FORMAT);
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
      const key = roomKey(code, 'room');
      const [version, setup, play] = await redis.hmget(key, 'version', 'setup', 'play');
      return version ? { version: Number(version), setup: setup ?? '', play: play ?? '' } : null;
    },
    async save({ code, version, setup, play, started, lines }): Promise<WriteOutcome> {
      const key = roomKey(code, 'room');
      const lifetime = Math.ceil(started ? lifetimes.startedMs : lifetimes.unstartedMs);
      const news = `${version} ${connection.id}`;
      const values = [version, setup ?? '', play, lifetime, JSON.stringify(lines), news];
      return attempt(() => redis.saveRoom(key, ...values));
    },
    remove: (code, version) =>
      attempt(() =>
        redis.removeRoom(roomKey(code, 'room'), version, `${version + 1} ${connection.id}`),
      ),
    async readSeen(code) {
      const stored = await redis.hget(roomKey(code, 'room'), 'seen');
      return new Map(Object.entries(seenSchema.parse(JSON.parse(stored ?? '{}'))));
    },
    noteSeen: (code, keys, at) =>
      void attempt(() => redis.noteSeen(roomKey(code, 'room'), at, ...keys).then(() => 'saved')),
    async read(code, list) {
      const stored = await redis.hget(roomKey(code, 'room'), `list:${list}`);
      return listSchema.parse(JSON.parse(stored ?? '[]'));
    },
    watch: (code, onChange) =>
      connection.listen(roomKey(code, 'room'), (news) => {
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

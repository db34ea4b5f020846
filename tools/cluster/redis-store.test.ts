import { describe, expect, onTestFinished, test } from 'vitest';
import { openRedisStore } from '../../apps/server/src/store/redis.ts';
import { RedisConnection } from '../../apps/server/src/store/redis-connection.ts';
import { redisPresence } from '../../apps/server/src/store/redis-presence.ts';
import { storeContract } from '../../apps/server/test/store/contract.ts';
import {
  CODE,
  LIFETIMES,
  recordedLog,
  stored,
  write,
} from '../../apps/server/test/store/writes.ts';
import { fakeClock } from '../../apps/server/test/support/clock.ts';
import { eventually } from '../../apps/server/test/support/table.ts';
import { startRedis } from './support/redis.ts';

const SWEEP_MS = 10_000;

/** What one server process has of Redis. */
async function processOn(redis, reportLifeMs) {
  const { log, lines } = recordedLog();
  const connection = await RedisConnection.open(redis.url, log);
  onTestFinished(() => connection.close());
  const clock = fakeClock();
  const store = await openRedisStore({ connection, lifetimes: LIFETIMES, clock, log });
  const presence = redisPresence(connection, log, reportLifeMs);
  return { connection, store, presence, lines, clock };
}

async function watching({ store }) {
  const heard = [];
  const stop = store.watch(CODE, (version) => heard.push(version));
  await store.load(CODE);
  return { heard, stop };
}

async function sharing({ presence }) {
  const known = { elsewhere: {} };
  const shared = await presence.share(CODE, (elsewhere) => {
    known.elsewhere = Object.fromEntries(elsewhere);
  });
  onTestFinished(shared.leave);
  return Object.assign(known, shared, {
    report: (here) => shared.report(new Map(Object.entries(here))),
  });
}

describe('the store contract', () => {
  storeContract(async () => {
    const redis = await startRedis();
    const { store, clock, connection } = await processOn(redis);
    async function reopen() {
      await store.close();
      await redis.kill();
      await redis.start();
      return (await processOn(redis)).store;
    }
    // Redis's clock cannot be moved, so these move what the last sweep read of it.
    async function sweepAfter(field, ms) {
      clock.advance(SWEEP_MS);
      await connection.redis.hincrby('kings-corner:time', field, ms);
      clock.advance(SWEEP_MS);
      await connection.redis.ping();
    }
    const passTime = (ms) => sweepAfter('time', ms);
    return { store, reopen, passTime, setClock: (ms) => sweepAfter('wall', -ms) };
  });
});

describe('a store that processes share', () => {
  test('a process hears of the others’ writes, until it stops watching', async () => {
    const redis = await startRedis();
    const [one, two] = [await processOn(redis), await processOn(redis)];
    const [own, other, stopped] = [await watching(one), await watching(two), await watching(two)];
    stopped.stop();
    for (const version of [1, 1, 2]) await one.store.save(write(version));
    await one.store.remove(CODE, 2);
    await two.store.check();
    expect([own.heard, other.heard, stopped.heard]).toEqual([[], [1, 2, 3], []]);

    other.stop();
    await two.store.check();
    one.connection.close();
    await eventually(async () => expect(await redis.cli('PUBSUB', 'CHANNELS')).toBe(''));
  });

  test('while Redis is down nothing is queued, and after it the watchers hear again', async () => {
    const redis = await startRedis();
    const [one, two] = [await processOn(redis), await processOn(redis)];
    const [own, { heard }] = [await watching(one), await watching(two)];
    await redis.kill();
    await eventually(() => expect([own.heard, heard]).toEqual([[null], [null]]));
    expect(await one.store.save(write(1, { play: 'queued' }))).toBe('unavailable');
    await expect(one.store.load(CODE)).rejects.toThrow();
    await expect(one.store.check()).rejects.toThrow();

    await redis.start();
    await eventually(() => expect([...own.heard, ...heard]).toEqual([null, null, null, null]));
    expect(await two.store.load(CODE)).toBeNull();
    expect(await one.store.save(write(1))).toBe('saved');
    await eventually(() => expect(heard).toEqual([null, null, 1]));
  });

  test('a write that gets no answer is unconfirmed, and is never sent again', async () => {
    const redis = await startRedis();
    const { store } = await processOn(redis);
    redis.signal('SIGSTOP');
    expect(await store.save(write(1))).toBe('unconfirmed');
    await redis.kill();
    await redis.start();
    await eventually(store.check);
    expect(await store.load(CODE)).toBeNull();
  });

  test('a full Redis refuses a write whole, and the log holds nothing of it', async () => {
    const redis = await startRedis();
    const { store, lines } = await processOn(redis);
    await store.save(write(1));
    await redis.cli('CONFIG', 'SET', 'maxmemory', 1);
    const secret = { play: 'KH QS', lines: [{ list: 'chat', text: 'psst' }] };
    expect(await store.save(write(2, secret))).toBe('unavailable');
    await expect(store.check()).rejects.toThrow('OOM');
    expect(await store.load(CODE)).toEqual(stored(1));
    expect(await store.read(CODE, 'chat')).toEqual([]);
    expect(lines.join()).toContain('OOM');
    expect(lines.join()).not.toMatch(new RegExp(`${CODE}|KH QS|psst`));
  });

  test('adding a line asks the same of Redis however long the list is', async () => {
    const redis = await startRedis();
    const { store } = await processOn(redis);
    const line = { list: 'results', text: 'x'.repeat(500) };
    async function costOf(version) {
      await redis.cli('CONFIG', 'SET', 'slowlog-log-slower-than', 0);
      await redis.cli('SLOWLOG', 'RESET');
      await store.save(write(version, { lines: [line] }));
      // The log has each command of a script, and the size of any argument that it cuts short.
      const log = await redis.cli('SLOWLOG', 'GET', 100);
      return [log.match(/^H[A-Z]+$/gm), log.match(/^x+\.\.\. \(\d+ more bytes/gm)];
    }
    await store.save(write(1));
    const atFirst = await costOf(2);
    await store.save(write(3, { lines: Array(5000).fill(line) }));
    expect(atFirst[1]).toHaveLength(1);
    expect(await costOf(4)).toEqual(atFirst);
  });

  test('a Redis that could lose tables is warned of, and the shipped one is not', async () => {
    const redis = await startRedis();
    expect((await processOn(redis)).lines).toEqual([]);
    await redis.cli('CONFIG', 'SET', 'appendonly', 'no', 'maxmemory-policy', 'allkeys-lru');
    expect((await processOn(redis)).lines.join()).toMatch(/appendonly yes.*noeviction/s);
  });

  test('a user needs only our keys and channels, and fails the check without the channels', async () => {
    const redis = await startRedis();
    const setUser = (...rights) => redis.cli('ACL', 'SETUSER', 'cards', ...rights);
    await setUser('on', '>word', '+@all', '~kings-corner:*', 'resetchannels');
    const { store } = await processOn({ url: redis.url.replace('//', '//cards:word@') });
    await expect(store.check()).rejects.toThrow('NOPERM');
    await setUser('&kings-corner:*');
    await store.check();
    expect(await store.save(write(1))).toBe('saved');
  });

  test('all of a room’s keys are in one hash slot, and only presence is left to Redis’s expiry', async () => {
    const redis = await startRedis();
    const one = await processOn(redis);
    await one.store.save(write(1, { lines: [{ list: 'chat', text: 'a' }] }));
    (await sharing(one)).report({ ann: Date.now() });
    await one.store.load(CODE);
    const keys = (await redis.cli('KEYS', `*${CODE}*`)).split('\n');
    expect(keys.map((key) => /\{(.*?)\}/.exec(key)[1])).toEqual([CODE, CODE]);
    for (const key of keys) {
      expect(Number(await redis.cli('PTTL', key)) > 0).toBe(key.endsWith(':presence'));
    }
  });
});

describe('presence', () => {
  test('each process knows who is on the others, by their earliest arrival', async () => {
    const redis = await startRedis();
    const processes = await Promise.all([1, 2, 3].map(() => processOn(redis)));
    const now = Date.now();
    const [one, two] = [await sharing(processes[0]), await sharing(processes[1])];
    one.report({ ann: now + 2, ben: now });
    two.report({ ann: now + 1 });
    await eventually(() => expect(one.elsewhere).toEqual({ ann: now + 1 }));
    await eventually(() => expect(two.elsewhere).toEqual({ ann: now + 2, ben: now }));

    const late = await sharing(processes[2]);
    expect(late.elsewhere).toEqual({ ann: now + 1, ben: now });
    one.leave();
    await eventually(() => expect(late.elsewhere).toEqual({ ann: now + 1 }));
  });

  test('a report expires unless it is refreshed', async () => {
    const redis = await startRedis();
    const [dead, alive, observer] = await Promise.all([1, 2, 3].map(() => processOn(redis, 900)));
    const now = Date.now();
    const seen = await sharing(observer);
    (await sharing(alive)).report({ ann: now });
    (await sharing(dead)).report({ ben: now });
    await eventually(() => expect(seen.elsewhere).toEqual({ ann: now, ben: now }));
    dead.connection.close();
    await eventually(() => expect(seen.elsewhere).toEqual({ ann: now }));
  });

  test('after an outage nobody counts as present since before it ended', async () => {
    const redis = await startRedis();
    const [one, two] = [await processOn(redis), await processOn(redis)];
    const seen = await sharing(two);
    (await sharing(one)).report({ ann: Date.now() });
    await eventually(() => expect(seen.elsewhere).toHaveProperty('ann'));
    await redis.kill();
    const restart = Date.now();
    await redis.start();
    await eventually(two.store.check);
    expect(seen.elsewhere.ann).toBeGreaterThan(restart);
  });
});

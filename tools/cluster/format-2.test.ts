import { onTestFinished, test } from 'vitest';
import { openRedisStore } from '../../apps/server/src/store/redis.ts';
import { RedisConnection } from '../../apps/server/src/store/redis-connection.ts';
import { expectAsSaved, fixture } from '../../apps/server/test/store/format-2.ts';
import { LIFETIMES, recordedLog } from '../../apps/server/test/store/writes.ts';
import { fakeClock } from '../../apps/server/test/support/clock.ts';
import { testServer } from '../../apps/server/test/support/server.ts';
import { startRedis } from './support/redis.ts';

// The server is in this process, where its notifications can go nowhere.
test('the keys of format 2 open whole, and their game plays on', async () => {
  const redis = await startRedis();
  for (const command of JSON.parse(fixture('format-2.redis.json'))) await redis.cli(...command);
  const [{ log }, clock] = [recordedLog(), fakeClock()];
  const connection = await RedisConnection.open(redis.url, log);
  onTestFinished(() => connection.close());
  const store = await openRedisStore({ connection, lifetimes: LIFETIMES, clock, log });
  await expectAsSaved(await testServer({ clock, wrapStore: () => store }), 'redis');
});

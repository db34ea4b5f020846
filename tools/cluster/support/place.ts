import { SINGLE_PROCESS } from '@kings-corner/room';
import { createLog, standardOutput } from '../../../apps/server/src/log.ts';
import { parseSettings } from '../../../apps/server/src/settings.ts';
import { openRedisStore } from '../../../apps/server/src/store/redis.ts';
import { RedisConnection } from '../../../apps/server/src/store/redis-connection.ts';
import { redisPresence } from '../../../apps/server/src/store/redis-presence.ts';
import { openSqliteStore } from '../../../apps/server/src/store/sqlite.ts';

/** Opens the store at a Redis address or in a file, on a test's clock. */
export async function openPlace(place, clock) {
  const log = createLog('error', standardOutput());
  const options = { lifetimes: parseSettings({}).lifetimes, clock, log };
  if (!place.startsWith('redis:')) {
    return { store: openSqliteStore({ ...options, file: place }), presence: SINGLE_PROCESS, log };
  }
  const connection = await RedisConnection.open(place, log);
  const store = await openRedisStore({ ...options, connection });
  return { store, presence: redisPresence(connection, log), log };
}

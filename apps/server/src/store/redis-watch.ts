import { type RedisConnection, redisKey } from './redis-connection.ts';
import type { Store } from './store.ts';

const CENSUS_EVERY_MS = 2000;

type OnChange = Parameters<Store['watch']>[1];

/**
 * Passes on other processes' news of rooms. A room that is flushed, evicted or deleted by hand makes
 * no news, so those that are watched are also counted from time to time.
 */
export function watchRooms(connection: RedisConnection): { watch: Store['watch']; stop(): void } {
  const watchers = new Map<OnChange, string>();

  async function findMissing(among: readonly [OnChange, string][]): Promise<void> {
    if (among.length === 0) return;
    if ((await connection.redis.exists(among.map(([, key]) => key))) === among.length) return;
    const half = Math.ceil(among.length / 2);
    if (among.length === 1) among[0]?.[0](null);
    else await Promise.all([among.slice(0, half), among.slice(half)].map(findMissing));
  }

  // If Redis is out of reach, every watcher is told when it is back.
  const census = setInterval(() => findMissing([...watchers]).catch(() => {}), CENSUS_EVERY_MS);
  census.unref();

  return {
    watch(code, onChange) {
      const key = redisKey(code, 'room');
      const stopListening = connection.listen(key, (news) => {
        const [version, writer] = news?.split(' ') ?? [];
        if (writer !== connection.id) onChange(version ? Number(version) : null);
      });
      watchers.set(onChange, key);
      return () => {
        watchers.delete(onChange);
        stopListening();
      };
    },
    stop: () => clearInterval(census),
  };
}

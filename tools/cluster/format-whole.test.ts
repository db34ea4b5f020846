import { describe, test } from 'vitest';
import { openPostgres } from '../../apps/server/src/store/postgres/engine.ts';
import { outputOf } from '../../apps/server/test/hosting/command.ts';
import { loadDump, SAVED_CODE } from '../../apps/server/test/store/format-1.ts';
import { DUMPS } from '../../apps/server/test/store/format-all.ts';
import { folderWith } from '../../apps/server/test/store/format-dumps.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { testServer } from '../../apps/server/test/support/server.ts';
import { startPostgres } from './support/postgres.ts';
import { commandsOf, startRedis } from './support/redis.ts';

const FIELDS_OF_1 = `SELECT 'version', version FROM rooms
  UNION ALL SELECT 'play', play FROM rooms
  UNION ALL SELECT 'setup', setup FROM setups
  UNION ALL SELECT 'list:' || list, json_group_array(text) FROM lines GROUP BY list`;

/** The first dump was taken only from SQLite. */
function keysOfFormat1() {
  const fields = loadDump(':memory:').prepare(FIELDS_OF_1).raw().all();
  return [
    ['SET', 'kings-corner:format', 1],
    ['HSET', `kings-corner:{${SAVED_CODE}}:room`, ...fields.flat()],
  ];
}

async function redisWith(dump) {
  const redis = await startRedis();
  await redis.load(dump === 'format-1' ? keysOfFormat1() : commandsOf(dump));
  return redis;
}

// The servers are in this process, where their notifications can go nowhere.
const serverOn = ({ url }) => testServer({ openEngine: (log) => openPostgres(url, log) });

describe.each(DUMPS)('$dump opens whole and plays on', ({ dump, expectWhole }) => {
  test('from Redis, on SQLite', async () => {
    const dataDir = tempFolder();
    await outputOf(['import-redis', (await redisWith(dump)).url], { DATA_DIR: dataDir });
    await expectWhole(await testServer({ dataDir }), 'redis');
  });

  test('from Redis, on PostgreSQL', async () => {
    const [redis, postgres] = [await redisWith(dump), await startPostgres()];
    await outputOf(['import-redis', redis.url], { DATABASE_URL: postgres.url });
    await expectWhole(await serverOn(postgres), 'redis');
  });

  test('from SQLite, on PostgreSQL', async () => {
    const postgres = await startPostgres();
    await outputOf(['restore', folderWith(dump).file], { DATABASE_URL: postgres.url });
    await expectWhole(await serverOn(postgres), 'sqlite');
  });
});

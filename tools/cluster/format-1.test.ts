import { expect, test } from 'vitest';
import { serving } from '../../apps/server/test/hosting/command.ts';
import { expectAsSaved, loadDump, SAVED_CODE } from '../../apps/server/test/store/format-1.ts';
import { startRedis } from './support/redis.ts';

const FIELDS = `SELECT 'version' AS field, version AS value FROM rooms
  UNION ALL SELECT 'play', play FROM rooms
  UNION ALL SELECT 'setup', setup FROM setups
  UNION ALL SELECT 'list:' || list, json_group_array(text) FROM lines GROUP BY list`;

test('a table under the keys of format 1 opens in mid-turn, and takes moves', async () => {
  const redis = await startRedis();
  const fields = loadDump(':memory:').prepare(FIELDS).all();
  await redis.cli('SET', 'kings-corner:format', 1);
  for (const { field, value } of fields) {
    await redis.cli('HSET', `kings-corner:{${SAVED_CODE}}:room`, field, value);
  }
  const key = `kings-corner:{${SAVED_CODE}}:room`;
  await redis.cli('PEXPIRE', key, 9_000_000);
  const [, ben] = await expectAsSaved((await serving({ REDIS_URL: redis.url })).url);
  expect(await redis.cli('PTTL', key)).toBe('-1');
  await ben.play('end');
  expect(ben.view.turn).toBe(2);
  expect(await redis.cli('GET', 'kings-corner:format')).toBe('2');

  await ben.do('chat', { id: 'new', text: 'Still here' });
  await ben.open();
  expect(ben.state.chat.map(({ number }) => number)).toEqual([1, 2, 3]);
});

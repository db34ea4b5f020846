import { expect, test } from 'vitest';
import { serving } from '../../apps/server/test/hosting/command.ts';
import { Device, paired, personAt, wasClosed } from '../../apps/server/test/support/device.ts';
import { eventually, gameOf, playGame, visitor } from '../../apps/server/test/support/table.ts';
import { startRedis } from './support/redis.ts';

test('a person is the same on every process, and a sign-out reaches them all', async () => {
  const redis = await startRedis();
  const env = { REDIS_URL: redis.url, LIMIT_SCALE: '100' };
  const [one, two] = await Promise.all([serving(env), serving(env)]);
  const players = await gameOf(one.url, 2, { rules: { rounds: 1 } });
  const [ann, ben] = players;
  const { code, you } = ann.room;
  const phone = await personAt(one.url, 'Ann', ann);
  const laptop = await paired(phone, new Device(two.url));
  await playGame(players);
  expect(await laptop.do('record')).toMatchObject({ games: 1, rivals: [{ name: 'Ben' }] });

  await redis.kill();
  expect(await phone.call('get')).toBe('unavailable');
  await redis.start();
  phone.url = two.url;
  for (const { url } of [one, two]) await eventually(() => new Device(url).do('get'));
  const given = await phone.open(code);
  expect([given.id, wasClosed(ann)]).toEqual([you, false]);
  await laptop.do('signOut', { device: await phone.id() });
  await Promise.all([ann.until(wasClosed), given.until(wasClosed)]);
  expect((await visitor(one.url, code, ann.secret)).id).toBeNull();

  await paired(laptop, await personAt(one.url, 'Ben', ben));
  await laptop.do('forget');
  await ben.until(wasClosed);
  expect(await redis.cli('KEYS', '*')).not.toMatch(/:(person|device|record)$/m);
});

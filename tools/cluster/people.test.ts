import { expect, test } from 'vitest';
import { healthOf, serving } from '../../apps/server/test/hosting/command.ts';
import { Device, paired, personAt, wasClosed } from '../../apps/server/test/support/device.ts';
import { eventually, gameOf, playGame, visitor } from '../../apps/server/test/support/table.ts';
import { startPostgres } from './support/postgres.ts';

test('a person is the same on every process, and a sign-out reaches them all', async () => {
  const postgres = await startPostgres();
  const env = { DATABASE_URL: postgres.url, LIMIT_SCALE: '100' };
  const [one, two] = await Promise.all([serving(env), serving(env)]);
  const players = await gameOf(one.url, 2, { rules: { rounds: 1 } });
  const [ann, ben] = players;
  const { code, you } = ann.room;
  const phone = await personAt(one.url, 'Ann', ann);
  const laptop = await paired(phone, new Device(two.url));
  await playGame(players);
  expect(await laptop.do('record')).toMatchObject({ games: 1, rivals: [{ name: 'Ben' }] });

  await postgres.kill();
  expect(await phone.call('get')).toBe('unavailable');
  await postgres.start();
  for (const server of [one, two])
    await eventually(async () => expect(await healthOf(server)).toBe(200));
  const tab = await phone.open(code);
  expect([tab.id, wasClosed(ann)]).toEqual([you, false]);
  await laptop.do('signOut', { device: await phone.id() });
  await Promise.all([ann.until(wasClosed), tab.until(wasClosed)]);
  expect(await phone.call('get')).toBe('signed-out');
  expect((await visitor(one.url, code, ann.secret)).id).toBeNull();

  await paired(laptop, await personAt(one.url, 'Ben', ben));
  await laptop.do('forget');
  await ben.until(wasClosed);
  const left = await postgres.sql('select id from persons union all select id from devices');
  expect(left).toBe('');
});

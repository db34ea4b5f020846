import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { gameOf, onTurn, playRound, settled, visitor } from '../support/table.ts';
import { complaint, runCommand } from './command.ts';

test('a backup made while tables are being written restores them, and they play on', async () => {
  const { url, dataDir } = await testServer({ env: { LIMIT_SCALE: '1000' } });
  const [resting, busy] = [await gameOf(url, 2), await gameOf(url, 2)];
  await onTurn(resting).step();
  await resting[0].do('chat', { id: 'a', text: 'Back in a minute' });
  await settled(resting);

  const file = join(tempFolder(), 'it’s a backup.db');
  let result = null;
  runCommand(['backup', file], { DATA_DIR: dataDir }).then((ended) => (result = ended));
  const versionAtStart = busy[0].state.version;
  for (let id = 0; !result; id += 1) await busy[0].do('configure', { name: `Name ${id}` });
  expect(result).toMatchObject({ code: 0, stderr: '' });

  const restoredDir = tempFolder();
  copyFileSync(file, join(restoredDir, 'kings-corner.db'));
  const restored = await testServer({ dataDir: restoredDir });
  const reopen = (client) => visitor(restored.url, client.room.code, client.secret);
  const players = [await reopen(resting[0]), await reopen(resting[1])];
  for (const [seat, { view, state }] of players.entries()) {
    expect(view).toEqual(resting[seat].view);
    expect(state.chat).toEqual(resting[seat].state.chat);
  }
  expect((await reopen(busy[0])).state.version).toBeGreaterThan(versionAtStart);
  await playRound(players);
  expect(players[0].room.game.sheet).toHaveLength(1);
});

test('a backup replaces no file, and needs a folder that exists', async () => {
  const env = { DATA_DIR: (await testServer()).dataDir };
  const file = join(tempFolder(), 'old.db');
  writeFileSync(file, 'last week');
  expect(await complaint(['backup', file], env)).toContain('already exists');
  expect(readFileSync(file, 'utf8')).toBe('last week');
  expect(await complaint(['backup', join(file, 'new.db')], env)).toContain('cannot be written');
});

test('a backup that cannot hold the tables leaves no file to be mistaken for one', async () => {
  const [file, DATA_DIR] = [join(tempFolder(), 'new.db'), tempFolder()];
  expect(await complaint(['backup', file], { DATA_DIR })).toMatch(/no database at .* DATA_DIR/);

  writeFileSync(join(DATA_DIR, 'kings-corner.db'), 'not a database '.repeat(100));
  expect(await complaint(['backup', file], { DATA_DIR })).toContain('could not be copied');

  const withRedis = { DATA_DIR, REDIS_URL: 'redis://redis.invalid' };
  expect(await complaint(['backup', file], withRedis)).toContain('redis-cli');
  expect(existsSync(file)).toBe(false);
});

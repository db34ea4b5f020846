import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from './support/folders.ts';
import { testServer } from './support/server.ts';
import { lobbyOf } from './support/table.ts';

const doc = readFileSync(new URL('../../../docs/protocol.md', import.meta.url), 'utf8');

function runExample(link) {
  const cwd = tempFolder();
  const modules = fileURLToPath(new URL('../node_modules', import.meta.url));
  symlinkSync(modules, join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'bot.mjs'), /```js\n(.*?)```/s.exec(doc)[1]);
  const running = promisify(execFile)(process.execPath, ['bot.mjs', link], { cwd });
  onTestFinished(() => void running.child.kill());
  return running;
}

test('two of the example bot in the docs play a game with no refusal', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '100' } });
  const [host] = await lobbyOf(url, 1, { rules: { preset: 'family', jokers: true, rounds: 3 } });
  await host.do('unseat', { player: host.id });
  const bots = [1, 2].map(() => runExample(`${url}/t/${host.room.code}`));
  await Promise.race([...bots, host.until(({ room }) => room.seats.length === 2)]);
  await host.do('start');

  const outputs = await Promise.all(bots);
  await host.sync();
  expect(host.room.game.sheet).toHaveLength(3);
  const expected = { stdout: `Totals: ${host.view.totals.join(' ')}\n`, stderr: '' };
  expect(outputs).toEqual([expected, expected]);
});

test('the example bot stops when its table is deleted', async () => {
  const { url } = await testServer();
  const [host] = await lobbyOf(url, 1);
  const bot = runExample(`${url}/t/${host.room.code}`);
  await Promise.race([bot, host.until(({ room }) => room.seats.length === 2)]);
  await host.do('delete');
  await expect(bot).rejects.toMatchObject({ code: 1, stderr: 'open unknown-table\n' });
});

// The operator's commands, against the real server in a process of its own.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { spawnServer } from '../../apps/server/test/support/process.ts';
import { BUILD } from './support/build.ts';
import { test as base, expect, PHONE } from './support/fixtures.ts';

const test = base.extend({
  server: async ({ dataDir }, use) => {
    const server = await spawnServer({ DATA_DIR: dataDir }, BUILD);
    async function command(...words) {
      const args = [join(BUILD, 'kings-corner.js'), ...words];
      const run = promisify(execFile)(process.execPath, args, {
        cwd: BUILD,
        env: { DATA_DIR: dataDir },
      });
      return (await run).stdout.trim();
    }
    await use({ ...server, command, tables: (...words) => command('tables', ...words) });
    await server.kill();
  },
});

async function lockedTable(server, device) {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const code = ann.page.url().split('/').at(-1);
  await ann.press('Table settings');
  await ann.page.getByLabel('Lock the table').check();
  await ann.press('Close');
  await expect(ann.text('This table is locked')).toBeVisible();
  return { ann, code };
}

test('an owner link lets one person in as the owner, and pages see each command', async ({
  server,
  device,
}) => {
  const { ann, code } = await lockedTable(server, device);
  const link = await server.tables('owner-link', code);
  const zoe = await device(link, PHONE);
  await expect(zoe.button('Join table')).toBeVisible();
  expect(zoe.page.url()).not.toContain('#');
  await zoe.reload();
  await zoe.enter('Zoë', 'Join table');
  await expect(ann.text(/made \W?Zoë\W? the table’s owner/)).toBeVisible();
  await expect(zoe.button('Start game')).toBeVisible();

  const late = await device(link, PHONE);
  await expect(late.text('link no longer')).toBeVisible();
  await expect(late.button('Knock')).toBeVisible();
  await zoe.press('Start game');
  await server.tables('unlock', code);
  await expect(zoe.text('unlocked the table')).toBeVisible();
  await late.reload();
  await expect(late.button('Join table')).toBeVisible();

  await ann.goto(ann.page.url() + new URL(await server.tables('owner-link', code)).hash);
  await expect(zoe.text(/made \W?Ann\W? the table’s owner/)).toBeVisible();
  await expect(ann.hand).toBeVisible();

  await server.tables('delete', code);
  for (const one of [ann, zoe, late])
    await expect(one.text('This table has been deleted')).toBeVisible();
});

test('with an owner link, an owner who lost their device has their seat back at once', async ({
  server,
  device,
}) => {
  const { ann, code } = await lockedTable(server, device);
  await ann.press('Add a computer player', 'Start game');
  await expect(ann.hand).toBeVisible();
  await ann.page.close();

  const phone = await device(await server.tables('owner-link', code), PHONE);
  await phone.press('More choices');
  await phone.page.getByRole('button', { name: /That’s me/ }).tap();
  await expect(phone.hand).toBeVisible();
});

test('a person’s link gives a new device all that the lost one had', async ({ server, device }) => {
  const { ann } = await lockedTable(server, device);
  await ann.page.close();
  const [{ id }] = JSON.parse(await server.command('people', '--json'));
  const phone = await device(await server.command('people', 'link', id), PHONE);
  await phone.press('Continue', 'Done');
  await phone.tap(phone.page.getByRole('link', { name: /Ann’s table/ }));
  await expect(phone.button('Start game')).toBeVisible();
});

import manifest from '../../package.json' with { type: 'json' };
import { PLAIN_HOST } from './support/chromium.ts';
import { expect, letTimePass, test } from './support/fixtures.ts';

const inviteOf = ({ page }) => page.getByLabel('Invite link', { exact: true });

test('everything works on plain http, copying the invite too', async ({ server, device }) => {
  const me = await device(`http://${PLAIN_HOST}:${server.port}/`);
  expect(await me.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(me.page.getByText(`v${manifest.version}`)).toBeVisible();
  await me.enter('Ann', 'Create table');
  await me.press('Copy', 'Chat and log');
  await me.page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+V');
  await expect(me.page.getByRole('textbox', { name: 'Message' })).toHaveValue(me.page.url());
  await me.press('Close', 'Add a computer player', 'Start game');
  await letTimePass(server, me.myTurn);
  await me.takeTurn();
  await expect(me.page.getByRole('log')).toContainText('drew the');
});

test('a server that cannot know its address asks the host once', async ({ server, device }) => {
  const me = await device(server.url);
  await me.enter('Ann', 'Create table');
  await me.page.getByLabel('This computer’s address').fill('192.168.1.20');
  await me.press('Use');
  await me.goto(server.url);
  await me.enter('Ann', 'Create table');
  await expect(inviteOf(me)).toHaveValue(me.page.url().replace('127.0.0.1', '192.168.1.20'));
  await expect(me.text('works only on your Wi-Fi')).toBeVisible();
});

test.describe('under a sub-path, with a password', () => {
  test.use({ env: { PUBLIC_URL: 'https://games.example/kings', CREATE_PASSWORD: 'open sesame' } });

  test('a game is made, joined, reloaded and played without websockets', async ({
    server,
    device,
  }) => {
    const prepare = (context) => context.routeWebSocket(/socket\.io/, (socket) => socket.close());
    const ann = await device(`${server.url}/kings`, { prepare });
    await ann.press('Play with friends');
    await ann.page.getByLabel('Your name').fill('Ann');
    await ann.press('Create table');
    await expect(ann.page.getByRole('alert')).toContainText('not this server’s password');
    await ann.page.getByLabel('password').fill('open sesame');
    await ann.enter('Ann', 'Create table');
    await expect(inviteOf(ann)).toHaveValue(
      ann.page.url().replace(server.url, 'https://games.example'),
    );

    const ben = await device(ann.page.url());
    await ben.enter('Ben', 'Join table');
    await ann.press('Start game');
    await ben.reload();
    await ben.press('Menu', 'How to play');
    await expect(ben.text('Open a corner')).toBeVisible();
    await expect(ann.hand.getByRole('button')).toHaveCount(7);
  });
});

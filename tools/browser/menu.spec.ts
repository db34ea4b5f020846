import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { remotePlayer } from './support/stage.ts';

const CONTROLS = ':is(button, a[href], input, select, textarea, summary):visible';

/** Opens the menu, holds it to eight entries, and closes it. */
async function expectShortMenu(me) {
  await me.press('Menu');
  const menu = me.page.getByRole('dialog', { name: 'Menu' });
  await expect(menu.getByRole('switch', { name: 'Easy view', exact: true })).toBeVisible();
  await expect(menu.getByRole('button', { name: 'Results' })).toHaveCount(1);
  await expect(me.page.getByRole('button', { name: 'How to play' })).toHaveCount(1);
  await expect(me.page.getByRole('button', { name: /sound|mute/i })).toHaveCount(1);
  const besidesClose = (await menu.locator(CONTROLS).count()) - 1;
  expect(besidesClose).toBeLessThanOrEqual(8);
  await me.press('Close');
}

test('the menu has at most eight entries, for everyone and in every phase', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, code, invite, linkFor } = await sitDown({ ...EASY_WIN, rules: { rounds: 2 } });
  const regular = await device(linkFor(1), PHONE);
  const guest = await device(invite, PHONE);
  await guest.enter('Gus', 'Join table');
  const everyone = [me, regular, guest, await device(`${invite}/screen`)];
  const expectAllShort = () => Promise.all(everyone.map(expectShortMenu));
  await expectAllShort();

  await me.press('Menu', 'Stop or leave', 'Pause the game');
  await expectAllShort();
  await me.press('Menu', 'Stop or leave', 'Resume the game');
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.roundOver).toBeVisible();
  await expectAllShort();

  await me.press('Menu', 'Stop or leave', 'Abandon the game', 'Abandon');
  const stranger = await remotePlayer(server.url, code, crypto.randomUUID());
  expect(await stranger.send('askChat')).toMatchObject({ ok: true });
  await expect(me.button('Start game')).toBeVisible();
  await expectAllShort();
});

test('nor has it more once a game is over, or on the device', async ({ server, sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } }, PHONE);
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.button('Rematch')).toBeVisible();
  await expectShortMenu(me);
  for (const name of ['Play the computer', 'Today’s deal', 'Learn in one minute']) {
    const tab = await me.newTab(server.url);
    await tab.tap(tab.page.getByRole('button', { name }).first());
    await expectShortMenu(tab);
    await tab.page.close();
  }
});

test('the menu turns Easy view on, and leads to the lesson and back', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  await me.press('Menu');
  await me.page.getByRole('switch', { name: 'Easy view' }).check();
  await expect(me.page.locator('.table-screen[data-easy]')).toBeAttached();
  await me.press('How to play', 'Learn in one minute');
  await expect(me.text('Put the red 7 on the black 8')).toBeVisible();
  await expect(me.dialog).toBeHidden();
  await me.press('Menu');
  await me.page.getByRole('switch', { name: 'Easy view' }).uncheck();
  await me.press('Close');
  await me.play('7H>N KS>NE W>E TD>W');
  await me.press('End turn');
  await expect(me.text('Now your 5 fits')).toBeVisible();
  await me.play('5D>N 4S>N');
  await me.press('Back to the table');
  await expect(me.card('KH')).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

test('a host plans a weekly game, which a member far away answers by their own clock', async ({
  server,
  device,
}) => {
  const table = await stage(server, EASY_WIN);
  await (await table.remote(0)).send('lobby', { game: 1 });
  const ann = await device(table.linkFor(0), { timezoneId: 'America/New_York' });
  const ben = await device(table.linkFor(1), { ...PHONE, timezoneId: 'Asia/Tokyo' });
  await ann.press('Plan a game');
  await ann.dialog.getByLabel('Day').fill('2029-01-04');
  await ann.dialog.getByLabel('Time').fill('19:30');
  await ann.dialog.getByText('Every week').click();
  await ann.press('Save');
  await expect(ann.text('Choose a time within the coming year.')).toBeVisible();
  await ann.dialog.getByLabel('Day').fill('2030-01-04');
  await expectAccessible(ann);
  await ann.press('Save');
  await expect(ann.text(/Friday, January 4.*7:30.PM EST/)).toBeVisible();
  await expect(ben.text(/Saturday, January 5.*9:30.AM/)).toBeVisible();
  await expect(ben.button('Change')).toBeHidden();

  await ben.press('I’ll be there');
  await expect(ann.text('Coming: Ben')).toBeVisible();
  await expectAccessible(ben);
  await ben.goto(server.url);
  await expect(ben.button('I’ll be there')).toHaveAttribute('aria-pressed', 'true');
  await ben.press('I can’t come');
  await expect(ann.text('Not coming: Ben')).toBeVisible();
  const saving = ben.page.waitForEvent('download');
  await ben.press('Add to calendar');
  const file = readFileSync(await (await saving).path(), 'utf8');
  expect(file).toContain('DTSTART;TZID=America/New_York:20300104T193000');
  await expectAccessible(ben);

  await ann.press('Change');
  await expect(ann.dialog.getByLabel('Time')).toHaveValue('19:30');
  await ann.press('Call off this game', 'Call it off');
  await expect(ann.text('Called off. It is on again the week after.')).toBeVisible();
  await ben.reload();
  await expect(ben.button('Update calendar')).toBeVisible();
  await expect(ben.button('I’ll be there')).toBeHidden();
});

test('a sheet that the card opens does not take its dark ink', async ({ server, device }) => {
  const table = await stage(server, EASY_WIN);
  await (await table.remote(0)).send('lobby', { game: 1 });
  const asIphone = (context) =>
    context.addInitScript(() => {
      navigator.standalone = false;
      delete window.PushManager;
    });
  const ann = await device(table.linkFor(0), { prepare: asIphone });
  await ann.press('Plan a game');
  await ann.dialog.getByLabel('Day').fill('2030-01-04');
  await ann.press('Save', 'I’ll be there');
  await ann.tap(ann.page.locator('.game-night').getByText('Notifications'));
  await expect(ann.dialog).toContainText('Add to Home Screen');
  const ink = await ann.page.locator('body').evaluate((body) => getComputedStyle(body).color);
  await expect(ann.dialog).toHaveCSS('color', ink);
});

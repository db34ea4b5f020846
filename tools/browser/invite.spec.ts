// The way in for the least confident player: the door, an invite by name, and a guest's lobby.
import { randomUUID } from 'node:crypto';
import { loadLanguage } from '@kings-corner/messages';
import { WEEK_MS } from '@kings-corner/protocol';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { expectUncramped, smallText } from './support/legibility.ts';
import { flakyNetwork } from './support/network.ts';
import { EASY_WIN } from './support/positions.ts';
import { remotePlayer, stage } from './support/stage.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };

const root = ({ page }) => page.locator('html');
const buttons = ({ page }) => page.getByRole('main').getByRole('button');
const chairs = ({ page }) => page.getByRole('list', { name: 'Seats' }).locator('bdi');
const status = ({ page }) => page.locator('.start-bar').getByRole('status');

async function expectEasyPolish(one) {
  await expect(root(one)).toHaveAttribute('lang', 'pl');
  await expect(root(one)).toHaveAttribute('data-easy');
}

test('an invite by name brings its language and Easy view to each device, for good', async ({
  server,
  device,
}) => {
  const { t } = await loadLanguage('pl');
  const ann = await device(server.url, PHONE);
  await ann.enter('Ann', 'Create table');
  await ann.press('Invite by name', 'Make their link');
  await expect(ann.text('Please type a name')).toBeVisible();
  await ann.page.getByLabel('Their name').fill('Babcia');
  await ann.press('Choose a face', '👵');
  await ann.page.getByLabel('Their language').selectOption('pl');
  await ann.dialog.getByLabel('Easy view').check();
  await expectAccessible(ann);
  await ann.press('Make their link');
  const field = ann.page.getByLabel('Seat link for Babcia');
  const sent = new URL(await field.inputValue());
  const link = server.url + sent.pathname + sent.search + sent.hash;
  await ann.press('Close', 'Invite by name', 'Show the link for Babcia');
  await expect(field).toHaveValue(/#me=/);

  const phone = await device(link, SMALL_PHONE);
  const play = t('door.playAs', { name: 'Babcia' });
  await expect(buttons(phone)).toHaveText([play]);
  await expect(phone.button(play)).toBeInViewport({ ratio: 1 });
  await phone.press(play);
  await expect(phone.page.locator('.chair[data-own] .avatar')).toHaveAttribute('data-face', '👵');
  await expectEasyPolish(phone);
  expect(await smallText(phone)).toEqual([]);
  await expectUncramped(phone);

  // Safari clears a site's storage after a week without a visit.
  const tablet = await device(link);
  await expectEasyPolish(tablet);
  await tablet.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await tablet.leave();
  await tablet.goto(link);
  await expectEasyPolish(tablet);

  const hostsTab = await ann.newTab(link);
  await expect(hostsTab.page.locator('.chair[data-own]')).toContainText('Babcia');
  await hostsTab.page.waitForLoadState('networkidle');
  await expect(root(hostsTab)).toHaveAttribute('lang', 'en');
  await expect(root(hostsTab)).not.toHaveAttribute('data-easy');

  await phone.goto(server.url);
  await phone.page.getByRole('combobox').selectOption('de');
  await expect(root(phone)).toHaveAttribute('lang', 'de');
  await phone.goto(link);
  await expect(phone.button((await loadLanguage('de')).t('lobby.invite'))).toBeVisible();
});

test('an invite whose answer is lost makes one member, though it is sent again', async ({
  server,
  device,
}) => {
  const network = flakyNetwork();
  const ann = await device(server.url, { ...PHONE, prepare: network.prepare });
  await ann.enter('Ann', 'Create table');
  const ben = await device(ann.page.url());
  await ben.enter('Ben', 'Join table');
  await ann.press('Invite by name');
  await ann.page.getByLabel('Their name').fill('Gran');
  network.rewrite = (message) => {
    if (message.includes('"invite"')) network.stall();
    return message;
  };
  await ann.press('Make their link');
  await expect(chairs(ben)).toContainText(['Gran']);
  network.rewrite = (message) => message;
  await network.cut();
  network.mend();

  await expect(ann.button('Show the link for Gran')).toBeVisible();
  await ann.press('Make their link');
  await expect(ann.page.getByLabel('Seat link for Gran', { exact: true })).toHaveValue(/#me=/);
  await expect(chairs(ben).filter({ hasText: 'Gran' })).toHaveCount(1);
});

test('whoever is first next week waits for the others, and can start without them', async ({
  server,
  device,
}) => {
  const hands = [EASY_WIN.hands[0], 'QS', 'JH'];
  const table = await stage(server, { ...EASY_WIN, hands, rules: { rounds: 1 } });
  const ann = await table.remote(0);
  await ann.play('KH>NE 8C>N W>N 2D>W');
  ann.leave();
  await expect
    .poll(() => {
      server.clock.advance(60_000);
      return server.rooms.size;
    })
    .toBe(0);
  server.clock.advance(WEEK_MS);

  const ben = await device(table.linkFor(1), PHONE);
  await expect(status(ben)).toHaveText('Waiting for Ann and Cleo.');
  await expect(chairs(ben)).toHaveText(['Ben', 'Ann', 'Cleo']);
  await expect(ben.page.locator('.start-bar button')).toHaveText(['Start game without Ann']);
  for (const hosts of ['Add a computer player', 'Change the rules', 'Copy'])
    await expect(ben.button(hosts)).toBeHidden();
  await expectAccessible(ben);

  await ben.press('Start game without Ann');
  await expect(ben.dialog).toContainText('you would play the computer');
  await ben.press('Start without them');
  await expect(ben.hand.getByRole('button').first()).toBeVisible();
});

test('the door has one button and one link, and gives no face twice', async ({
  server,
  device,
}) => {
  const table = await stage(server, { ...EASY_WIN, faces: ['🦊', '🐻'] });
  const ann = await table.remote(0);
  const prepare = (context) => context.addInitScript(() => (Math.random = () => 0));
  const gus = await device(table.invite, { ...SMALL_PHONE, prepare });
  await expect(gus.page.getByRole('heading', { name: 'Ann’s table' })).toBeVisible();
  await expect(gus.page.locator('button, a')).toHaveText(['Join table', 'More choices']);
  await gus.press('More choices');
  await expectAccessible(gus);
  await gus.press('Choose a face');
  await expect(gus.button('🐼')).toHaveAttribute('aria-pressed', 'true');
  await expect(gus.button('🦊')).toBeHidden();
  await gus.press('🐼', 'Just watch');
  await expect(gus.button('Menu')).toBeVisible();
  const { people } = (await ann.snapshot()).room;
  expect(people.map(({ face }) => face)).toEqual(['🦊', '🐻', '🐼']);
});

test('a lobby is never wider than the phone, as people sit down', async ({ server, device }) => {
  const ann = await device(server.url, { ...SMALL_PHONE, reducedMotion: 'no-preference' });
  await ann.enter('Ann', 'Create table');
  const code = ann.page.url().split('/').at(-1);
  // Each chair is held in the first frame of its entrance.
  await ann.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.chair { animation-play-state: paused !important }');
    document.adoptedStyleSheets = [sheet];
  });
  for (let seats = 2; seats <= 8; seats += 1) {
    const other = await remotePlayer(server.url, code, randomUUID());
    await other.send('join', { name: `Uncle Christopher ${seats}` });
    await expect(chairs(ann)).toHaveCount(seats);
    expect(await root(ann).evaluate(({ scrollWidth }) => scrollWidth)).toBe(360);
    await expect(ann.button('Start game')).toBeInViewport({ ratio: 1 });
  }
});

test('a full lobby in Easy view breaks no name', async ({ server, device }) => {
  const ann = await device(server.url, SMALL_PHONE);
  await ann.enter('Ann', 'Create table');
  await ann.press('Menu');
  await ann.page.getByRole('switch', { name: 'Easy view' }).check();
  await ann.press('Close');
  for (const name of ['Uncle Christopher', 'Grandma', 'Maximiliana', 'Bo', 'Cleo', 'Dev', 'Eve']) {
    const other = await remotePlayer(server.url, ann.page.url().split('/').at(-1), randomUUID());
    await other.send('join', { name });
  }
  await expect(chairs(ann)).toHaveCount(8);
  await expectUncramped(ann);
  expect(await smallText(ann)).toEqual([]);
});

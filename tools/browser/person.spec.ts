import { join } from 'node:path';
import { formatCode, LIMITS } from '@kings-corner/protocol';
import { upgradeFile } from '../../apps/server/src/store/upgrade/file.ts';
import { loadDump, SAVED_CODE } from '../../apps/server/test/store/format-1.ts';
import RELEASED_STORAGE from './fixtures/storage-format-1.json' with { type: 'json' };
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test, WITHOUT_COOKIES } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

/** Waits until the device has its cookie, which comes with the first answer that has a person. */
async function withCookie({ page }) {
  await expect.poll(() => page.context().cookies()).toHaveLength(1);
}

async function clearStorage({ page }) {
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
}

test('a name and one press give a seat that outlasts storage, and another name is still you', async ({
  server,
  device,
}) => {
  const [first, second] = [await stage(server, EASY_WIN), await stage(server, EASY_WIN)];
  const me = await device(first.invite, { ...PHONE, viewport: { width: 360, height: 560 } });
  await me.press('More choices');
  await expect(me.button('That’s me, Ben')).toBeVisible();
  await expect(me.button('I play on another device')).toBeInViewport({ ratio: 1 });
  await me.press('Choose a face', '✋🏽');
  await expectAccessible(me);
  await me.press('👵🏽', 'Close');
  await me.enter('Margaret', 'Join table');
  await withCookie(me);

  await me.goto(second.invite);
  await clearStorage(me);
  await me.reload();
  await expect(me.page.getByLabel('Your name')).toHaveValue('Margaret');
  await me.enter('Granny', 'Join table');
  await clearStorage(me);
  const ann = await second.remote(0);
  expect((await ann.snapshot()).room.people.at(-1)).toMatchObject({
    name: 'Granny',
    face: '👵🏽',
  });

  server.clock.advance(5000);
  await me.goto(first.invite);
  await expect(me.button('Menu')).toBeVisible();
  await me.goto(server.url);
  const links = me.page.locator('a[href^="./t/"]');
  await expect(links).toHaveCount(2);
  await me.tap(me.page.locator(`li:has([href$="${first.code}"])`).getByRole('button'));
  await me.press('Forget');
  await expect(links).toHaveCount(1);
  await me.goto(first.invite);
  await expect(me.button('Menu')).toBeVisible();
  await me.goto(server.url);
  await expect(links).toHaveCount(2);
  await expect(me.button('Margaret: your face, record and devices')).toBeVisible();
});

test('seats that an earlier release stored are handed in, and deleted only then', async ({
  server,
  device,
}) => {
  const [own, shared] = [await stage(server, EASY_WIN), await stage(server, EASY_WIN)];
  const identities = [
    [shared, 1, 'guest'],
    [shared, 0, 'own'],
    [own, 0, null],
  ].map(([{ code, linkFor }, seat, whose]) => ({
    code,
    member: `p${seat}`,
    secret: linkFor(seat).split('=')[1],
    whose,
  }));
  const localStorage = Object.entries({ identities, preferences: { name: 'Ann' }, format: 2 }).map(
    ([name, value]) => ({ name: `kings-corner:${name}`, value: JSON.stringify(value) }),
  );
  const me = await device(`${server.url}/healthz`, {
    storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
  });
  const kept = () => me.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await me.page.route('**/handIn', (route) => route.abort());
  await Promise.all([me.page.waitForEvent('requestfailed'), me.goto(shared.invite)]);
  expect(await kept()).toContain(identities[0].secret);
  await me.page.unroute('**/handIn');
  await expect(me.card('KH')).toBeVisible();
  for (const { secret } of identities) expect(await kept()).not.toContain(secret);

  await withCookie(me);
  await clearStorage(me);
  await me.goto(server.url);
  await expect(me.page.locator('a[href^="./t/"]')).toHaveCount(2);
  await me.goto(shared.invite);
  await me.press('Menu', 'You and your language', 'Someone else on this device', 'Carry on as Ben');
  await me.press('Show my cards', 'End turn', 'End turn anyway');
  await expect(me.text('Pass to Ben')).toBeVisible();
  await me.press('Show my cards');
  await expect(me.card('QS')).toBeVisible();
});

const upgraded = test.extend({
  dataDir: async ({ dataDir }, use) => {
    const file = join(dataDir, 'kings-corner.db');
    loadDump(file).close();
    await upgradeFile(file, { now: Date.now(), log: { info() {}, warn() {} } });
    await use(dataDir);
  },
});

upgraded(
  'a tab of the first release opens as it was, and gains a record',
  async ({ server, device }) => {
    const me = await device(`${server.url}/healthz`);
    await me.page.evaluate((areas) => {
      for (const [area, values] of Object.entries(areas)) Object.assign(window[area], values);
    }, RELEASED_STORAGE);
    await me.goto(`${server.url}/t/${SAVED_CODE}`);
    await withCookie(me);
    await expect.poll(() => me.cardsIn(me.hand)).toEqual(['TC', '8S', 'TD', '8D', '7H']);
    await expect(
      me.page.locator('html[data-felt=wine][data-easy][data-left-handed]'),
    ).toBeAttached();

    await clearStorage(me);
    await me.goto(server.url);
    await expect(me.page.getByRole('link', { name: /Friday night/ })).toBeVisible();
    await me.press('All games');
    await me.tapIsOver();
    await me.press('Step through');
    await expect(me.dialog.getByRole('row').last()).toHaveText(/^Total.*0.*11.*21$/);
  },
);

test('the home page leads with a turn that is waiting, and how the game stands', async ({
  sitDown,
  server,
}) => {
  const position = { ...EASY_WIN, hands: ['KH', 'QS', 'JS 2C'] };
  const earlier = [{ ...position, dealer: 0, hands: ['QS JS 2C', 'KH', 'TS'], moves: 'KH>NE' }];
  const { me } = await sitDown({ ...position, earlier });
  await me.press('Menu', 'You and your language');
  await expect(me.button('Forget me')).toBeVisible();
  await me.goto(server.url);
  await expect(me.text('Round 2 · You 3 · Best rival 0')).toBeVisible();
  server.clock.advance(5000);
  await me.tap(me.page.getByRole('link', { name: 'Take your turn' }));
  await expect(me.card('KH')).toBeVisible();
});

test('a name in any script is kept whole, and a numbered one still fits', async ({
  server,
  device,
}) => {
  const name = 'မျှော်လင့်';
  const longest = 'x'.repeat(LIMITS.nameLength);
  const { invite, remote } = await stage(server, { ...EASY_WIN, names: [longest, 'Ben'] });
  const me = await device(invite, PHONE);
  await me.page.getByLabel('Your name').fill('\uFFFC');
  await me.press('Join table');
  await expect(me.text('Please type a name')).toBeVisible();
  await me.enter(name, 'Join table');
  await withCookie(me);
  await clearStorage(me);
  await me.goto(server.url);
  await expect(me.button(`${name}: your face, record and devices`)).toBeVisible();

  const twin = await device(invite);
  await twin.page.getByLabel('Your name').fill(longest);
  await twin.press('Join table', `No, I’m another ${longest}`);
  await expect(twin.button('Menu')).toBeVisible();
  const { people } = (await (await remote(1)).snapshot()).room;
  expect(people.slice(2)).toMatchObject([{ name }, { name: `${longest.slice(0, -2)} 2` }]);
});

test('a device code brings tables and record, merges, and is undone by signing out', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, invite } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 }, bots: [1] });
  await me.press('Menu', 'You and your language', 'Use another device');
  const link = await me.page.getByLabel('Link for your other device').inputValue();
  await expectAccessible(me);

  const other = await stage(server, { ...EASY_WIN, names: ['Annie', 'Zoe'] });
  const phone = await device(other.linkFor(0), PHONE);
  await phone.press('Menu', 'You and your language', 'Enter a device code');
  await phone.page
    .getByLabel('Device code', { exact: true })
    .fill(formatCode(link.split('=')[1]).toLowerCase());
  await phone.press('Continue', 'Both are me: merge');
  await expect(me.text('It already plays as Annie')).toBeVisible();
  await expect(phone.text(await me.page.locator('.pairing-sign').innerText())).toBeVisible();
  await me.press('Yes, that’s my device', 'Close');
  await phone.press('Done');

  const late = await device(link);
  await late.press('Continue');
  await expect(late.text('That code is wrong, used or out of date')).toBeVisible();

  await phone.goto(invite);
  await phone.play('KH>NE 8C>N W>N 2D>W');
  await expect(phone.button('Rematch')).toBeVisible();
  await me.goto(server.url);
  await expect(me.page.locator('a[href^="./t/"]')).toHaveCount(2);
  await me.press('Ann: your face, record and devices', 'Your record');
  await expect(me.dialog).toContainText('1 win in 1 game');
  await expect(me.dialog.getByRole('row').last()).toHaveText('Computer, Normal 110');
  await expect(me.dialog).toContainText('The game was set to 1 round.');
  await expectAccessible(me);
  await me.press('Step through');
  await expect(me.button('Top pile: nine of hearts')).toBeVisible();

  await me.reload();
  await me.press('Ann: your face, record and devices');
  await me.tap(me.page.getByRole('button', { name: /^Sign out (?!this)/ }));
  await me.press('Sign out');
  await expect(phone.text('This device was signed out')).toBeVisible();
  await phone.press('OK');
  await expect(phone.button('Join table')).toBeVisible();
  expect(JSON.stringify(await me.download(me.button('Download my data')))).toContain(other.code);
  await me.press('Forget me', 'Forget me for good');
  await expect(me.button('Ann: your face, record and devices')).toBeHidden();
  await expect(me.page.locator('a[href^="./t/"]')).toHaveCount(0);
});

test('with cookies refused, a seat and a record last as long as storage', async ({
  server,
  device,
}) => {
  const { invite } = await stage(server, EASY_WIN);
  const me = await device(invite, WITHOUT_COOKIES);
  await me.enter('Gus', 'Join table');
  const tab = await me.newTab(invite);
  await tab.press('Menu', 'You and your language');
  await expect(tab.button('Forget me')).toBeVisible();
  expect(await me.page.context().cookies()).toEqual([]);
});

test('a table’s history has its partners, computers, former members and abandoned games', async ({
  sitDown,
}) => {
  const { me, others } = await sitDown({
    ...EASY_WIN,
    rules: { rounds: 1 },
    teams: 2,
    hands: ['KH', 'QS', 'JS', 'TS'],
    bots: [3],
  });
  await me.play('KH>NE');
  await me.press('Rematch', 'Menu', 'Stop or leave', 'Abandon the game', 'Abandon');
  await expect(me.button('Start game')).toBeVisible();
  await others[2].send('remove', { member: 'p2' });
  await me.press('Results and standings');
  await expect(me.dialog.getByRole('row')).toHaveText([
    'PlayerPlayedWonRounds wonPoints',
    '1 Ann 1112',
    '1 Cleo No longer at this table1112',
    '3 Dev Computer, Normal1000',
    '3 Ben 1000',
    'PartnersPlayedWonRounds wonPoints',
    '1 Ann and Cleo 1112',
    '2 Ben and Dev 1000',
  ]);
  await expect(me.dialog.locator('h4')).toHaveText(['Abandoned', 'Ann and Cleo won together']);
  await expect(me.dialog).toContainText('Ann stopped the game in its first round.');
  await expectAccessible(me);
});

// One person's several devices, and one device's several people.
import { formatCode } from '@kings-corner/protocol';
import { expectAccessible } from './support/axe.ts';
import { claimOnPhone } from './support/claims.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const YOU = 'Ann: your face, record and devices';

/** From a table's menu. Gives the code as it is read out. */
async function offerCode(me) {
  await me.press('Menu', 'You and your language', 'Use another device');
  const link = await me.page.getByLabel('Link for your other device').inputValue();
  return formatCode(link.split('=')[1]);
}

async function agree(me, other) {
  await me.press('Yes, that’s my device', 'Close');
  await other.press('Done');
}

test('one field takes a device code or a table’s, and success is no dead end', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, code } = await sitDown(EASY_WIN);
  const phone = await device(server.url, PHONE);
  await phone.page.getByLabel('Have a code').fill(await offerCode(me));
  await phone.press('Open');
  await agree(me, phone);
  await expect(phone.page.getByRole('link', { name: 'Take your turn' })).toBeVisible();

  const tablet = await device(`${server.url}/t/${await offerCode(me)}`);
  await tablet.press('Open');
  await agree(me, tablet);
  await expect(tablet.button(YOU)).toBeVisible();

  const guest = await device(server.url);
  await guest.press('I play on another device');
  await guest.page.getByLabel('Device code', { exact: true }).fill(code);
  await guest.press('Continue');
  await expect(guest.button('Join table')).toBeVisible();
});

test('a device signed out from elsewhere says so, and shows nothing of its person', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, code } = await sitDown({ ...EASY_WIN, settings: { locked: true } });
  const phones = [];
  for (const path of [`t/${code}`, '']) {
    // Devices are numbered by when they were added.
    server.clock.advance(1000);
    const phone = await device(`${server.url}/${path}#device=${await offerCode(me)}`, PHONE);
    await phone.press('Continue');
    await agree(me, phone);
    phones.push(phone);
  }
  const [atTable, atHome] = phones;
  await expect(atTable.card('KH')).toBeVisible();
  await expect(atHome.text('Take your turn')).toBeVisible();

  await me.press('Menu', 'You and your language');
  const others = me.page.getByRole('button', { name: /^Sign out (?!this)/ });
  await expect(others).toHaveCount(2);
  await expect(others.first()).toHaveAccessibleName(/\(2\)$/);
  await expect(others.last()).toHaveAccessibleName(/\(3\)$/);
  for (const left of [1, 0]) {
    await others.first().click();
    await me.press('Sign out');
    await expect(others).toHaveCount(left);
  }
  for (const phone of phones) {
    await expect(phone.text('This device was signed out')).toBeVisible();
    await expectAccessible(phone);
    await phone.press('OK');
    await expect(phone.page.locator('body')).not.toContainText(/Ann|Take your turn|removed/);
  }
  await expect(atTable.page.getByRole('heading')).toHaveText('This table is locked');
  await atHome.enter('Zoe', 'Create table');
});

test('a table taken off the list is still ended for a device that is signed out', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, invite } = await sitDown({ ...EASY_WIN, moves: 'end' });
  const phone = await device(`${invite}#device=${await offerCode(me)}`, PHONE);
  await phone.press('Continue');
  await agree(me, phone);
  await phone.leave();
  await me.goto(server.url);
  await me.press('Forget Ann’s table', 'Forget', YOU);
  await me.tap(me.page.getByRole('button', { name: /^Sign out (?!this)/ }));
  await me.press('Sign out');
  await expect(me.button('Sign out this device')).toBeHidden();
  await phone.goto(invite);
  await phone.press('OK');
  await expect(phone.button('Join table')).toBeVisible();
});

test('Forget me takes her chat and her name from the table, which passes on', async ({
  sitDown,
  device,
}) => {
  const { me, linkFor, remote } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } });
  await (await remote(0)).send('configure', { name: 'Fridays' });
  const ben = await device(linkFor(1));
  await me.page.getByRole('textbox', { name: 'Message' }).fill('My address is');
  await me.press('Send');
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(ben.text('My address is')).toBeVisible();
  await me.press('Menu', 'You and your language', 'Forget me', 'Forget me for good');
  await expect(me.text('No account needed')).toBeVisible();
  await expect(me.dialog).toBeHidden();
  await ben.press('Menu', 'Table settings');
  await expect(ben.button('Delete this table')).toBeVisible();
  await expect(ben.text('My address is')).toBeHidden();
  // What was spoken to a screen reader stays in its live region until then.
  await ben.reload();
  await ben.press('Menu', 'Results and standings');
  await expect(ben.dialog.locator('h4')).toHaveText('👤 won');
  await expect(ben.page.locator('body')).not.toContainText(/Ann|My address/);
});

test('merging two devices that had a claim between them seats the open tab again', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, others, invite } = await sitDown(EASY_WIN);
  await me.goto(server.url);
  const phone = await claimOnPhone({ server, device }, invite, 'Ann', others[1]);
  const tab = await me.newTab(invite);
  await expect(tab.text('Your seat is on another device')).toBeVisible();

  await me.press(YOU, 'Enter a device code');
  await me.page.getByLabel('Device code', { exact: true }).fill(await offerCode(phone));
  await me.press('Continue', 'Both are me: merge');
  await agree(phone, me);
  for (const one of [tab, phone]) await expect(one.card('KH')).toBeVisible();
});

test('merging two devices that sat in one game keeps the win, and makes no rival', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, linkFor } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } });
  const phone = await device(linkFor(1), PHONE);
  await expect(phone.hand).toBeVisible();
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.button('Rematch')).toBeVisible();
  await me.goto(`${server.url}/#device=${await offerCode(phone)}`);
  await me.press('Continue', 'Both are me: merge');
  await agree(phone, me);
  await me.press('All games');
  await expect(me.dialog).toContainText('1 win in 1 game');
  await expect(me.dialog.getByRole('row')).toHaveCount(0);
});

test('a second tab is the same player, unless someone else is chosen', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const tab = await ann.newTab(ann.page.url());
  await expect(tab.button('Start game')).toBeVisible();
  await tab.press('Menu', 'You and your language', 'Someone else on this device');
  await expect(tab.page.getByLabel('Your name')).toHaveValue('');
  await expectAccessible(tab);
  await tab.enter('Ben', 'Join table');
  await tab.reload();
  await expect(tab.button('Start game')).toBeVisible();
  await expect(ann.text(/share a device/)).toBeVisible();
  await tab.press(
    'Menu',
    'You and your language',
    'Someone else on this device',
    'Carry on as Ben',
  );
  await tab.reload();
  await expect(tab.text('Waiting for Ann')).toBeVisible();

  await tab.goto(server.url);
  await expect(tab.page.getByRole('link', { name: /Ann’s table/ })).toHaveCount(1);
  await expect(tab.button(YOU)).toBeVisible();
});

test('someone else can be the first from a device at a table, and its person join later', async ({
  server,
  sitDown,
  device,
}) => {
  const { invite, others } = await sitDown(EASY_WIN);
  const tablet = await device(server.url);
  await tablet.enter('Gus', 'Create table');
  await tablet.goto(invite);
  await tablet.press('More choices', 'Someone else on this device');
  await tablet.enter('Hana', 'Join table');
  await tablet.press(
    'Menu',
    'You and your language',
    'Someone else on this device',
    'More choices',
    'Play as Gus',
  );
  await expect(tablet.page.getByLabel('Your name')).toHaveValue('Gus');
  await tablet.enter('Gus', 'Join table');
  const { people } = (await others[1].snapshot()).room;
  expect(people.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Hana', 'Gus']);
});

test('a seat link opens one seat, is announced, stays out of addresses, and can be ended', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  await ann.press('Keep your seat link', 'Show my seat link');
  const link = await ann.page.getByLabel('Your seat link', { exact: true }).inputValue();
  await expectAccessible(ann);
  await ann.press('Close');
  const requested = [];
  const prepare = (context) => context.on('request', (request) => requested.push(request.url()));
  const phone = await device(link, { ...PHONE, prepare });
  await expect(phone.button('Start game')).toBeVisible();
  await expect(ann.text('seat link was opened on a new device')).toBeVisible();
  const kept = await phone.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect([phone.page.url(), kept, ...requested].join()).not.toContain(link.split('=')[1]);

  await ann.press('Keep your seat link', 'End my seat links', 'End the links');
  await expect(phone.button('Join table')).toBeVisible();
  const tablet = await device(server.url);
  await tablet.page.getByLabel('Have a code').fill(link);
  await tablet.press('Open');
  await expect(tablet.text('That link no longer opens a seat')).toBeVisible();
  await ann.reload();
  await expect(ann.button('Start game')).toBeVisible();
});

test('only an invite’s first use shows a button, with the member’s name', async ({
  sitDown,
  device,
}) => {
  const { invite, remote } = await sitDown(EASY_WIN);
  const { secret } = await (await remote(0)).send('invite', { name: 'Nana' });
  const nana = await device(`${invite}#me=${secret}`, PHONE);
  await expect(nana.page.getByRole('main').getByRole('button')).toHaveText(['Play as Nana']);
  await nana.press('Play as Nana');
  await expect(nana.button('Menu')).toBeVisible();
  const later = await device(`${invite}#me=${secret}`);
  await expect(later.button('Menu')).toBeVisible();
});

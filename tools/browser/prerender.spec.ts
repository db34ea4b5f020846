// The door and the home page as HTML, while their script is held back and as it takes over.
import { loadLanguage } from '@kings-corner/messages';
import { test as base, expect, PHONE } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Opens an address with no script or style sheet, until the function that it gives is called. */
async function openHeld({ page }, url) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/assets\/.*\.(js|css)$/, (route) => released.then(() => route.continue()));
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.locator('.too-old')).toBeAttached();
  return async () => {
    release();
    await expect(page.locator('.too-old')).not.toBeAttached();
  };
}

// A breach of the content security policy, or a failed hydration, is an error on the console,
// which fails any test.
const test = base.extend({
  table: async ({ server }, use) => {
    const table = await stage(server, EASY_WIN);
    const host = await table.remote(0);
    await use({ ...table, host });
    host.leave();
  },
  early: async ({ device }, use) => {
    await use(async (url, options = PHONE) => {
      const me = await device('about:blank', options);
      return Object.assign(me, { arrive: await openHeld(me, url) });
    });
  },
});

const namesAt = async ({ host }) => (await host.snapshot()).room.people.map(({ name }) => name);

for (const [how, submit] of Object.entries({
  Join: (me) => me.press('Join table', 'Join table'),
  Enter: (me) => me.page.keyboard.press('Enter'),
})) {
  test(`a name and ${how}, before the script, get one seat`, async ({ table, early }) => {
    const before = await namesAt(table);
    const me = await early(table.invite);
    await me.page.getByLabel('Your name').fill('<b>Gus</b>');
    await submit(me);
    await expect(me.button('Join table')).toHaveAttribute('aria-busy', 'true');
    await me.arrive();
    await expect(me.button('Menu')).toBeVisible();
    expect(await namesAt(table)).toEqual([...before, '<b>Gus</b>']);
    await expect(me.page).toHaveURL(table.invite);
  });
}

test('typing takes a press back, and keeps its caret as the script arrives', async ({
  table,
  early,
}) => {
  const me = await early(table.invite);
  await me.press('Join table');
  await me.page.getByLabel('Your name').pressSequentially('Gs');
  await me.page.keyboard.press('ArrowLeft');
  await me.arrive();
  await expect(me.page.getByRole('heading', { name: 'Ann’s table' })).toBeVisible();
  await me.page.keyboard.type('u');
  await me.page.keyboard.press('Enter');
  await expect.poll(() => namesAt(table)).toContain('Gus');
});

test('the home page acts on a press, a code or a language', async ({ server, table, early }) => {
  const host = await early(server.url);
  await host.press('Play the computer', 'Play with friends');
  await host.arrive();
  await expect(host.button('Create table')).toBeVisible();

  const guest = await early(server.url);
  await guest.page.getByRole('textbox').fill(table.code);
  await guest.page.keyboard.press('Enter');
  await guest.arrive();
  await expect(guest.page).toHaveURL(table.invite);

  const reader = await early(server.url);
  await reader.page.getByRole('combobox').selectOption('de');
  await reader.arrive();
  await expect(reader.button((await loadLanguage('de')).t('home.withFriends'))).toBeVisible();
});

test('a member, or a seat link, is shown no door; a visitor is', async ({ table, early }) => {
  const linked = await early(table.linkFor(1));
  await expect(linked.page.locator('.door')).toBeHidden();
  await linked.arrive();
  await expect(linked.hand).toBeVisible();

  const me = await early(table.invite);
  await me.arrive();
  await expect(me.page.getByRole('heading', { name: 'Ann’s table' })).toBeVisible();
  const arriveAgain = await openHeld(me, table.invite);
  await expect(me.button('Join table')).toBeVisible();
  await arriveAgain();
  await me.enter('Gus', 'Join table');

  const tab = await me.newTab('about:blank');
  const arrive = await openHeld(tab, table.invite);
  await expect(tab.page.locator('.door')).toBeHidden();
  await arrive();
  await expect(tab.button('Menu')).toBeVisible();
});

test('an Arabic reader’s door is Arabic, whoever sent the link', async ({ table, early }) => {
  const { t } = await loadLanguage('ar');
  const me = await early(`${table.invite}?lang=de`, { ...PHONE, locale: 'ar-EG' });
  await expect(me.page.locator('html[lang="ar"][dir="rtl"]')).toBeAttached();
  await me.page.getByLabel(t('door.yourName')).fill('ليلى');
  await me.press(t('door.join'));
  await me.arrive();
  await expect.poll(() => namesAt(table)).toContain('ليلى');
});

test('a chosen language is not preceded by the browser’s', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  await me.page.getByRole('combobox').selectOption('ar');
  await expect(me.page.locator('html')).toHaveAttribute('lang', 'ar');
  const arrive = await openHeld(me, server.url);
  await expect(me.page.locator('.home')).toBeHidden();
  await arrive();
  await expect(me.button((await loadLanguage('ar')).t('home.withFriends'))).toBeVisible();
});

for (const [size, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${size}, nothing moves as the script arrives`, async ({ server, table, early }) => {
    // With no answer from the table, whose name and people are news.
    const prepare = (context) => context.routeWebSocket(/socket\.io/, () => {});
    for (const url of [server.url, table.invite]) {
      const { page, arrive } = await early(url, { ...options, prepare });
      const boxes = async () => {
        await page.evaluate(() =>
          Promise.all(['500', '700'].map((weight) => document.fonts.load(`${weight} 1em Bitter`))),
        );
        return page
          .locator('#root :is(h1, button, input, select, a, .logo, .card)')
          .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      };
      const before = await boxes();
      expect(before.length).toBeGreaterThan(8);
      await arrive();
      expect(await boxes()).toEqual(before);
    }
  });
}

// Walks the screens in the pseudo-language, in which no message has a plain letter left.
import { LANGUAGES, loadLanguage } from '@kings-corner/messages';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN, IN_FULL_SWING } from './support/positions.ts';

const PSEUDO = { ...PHONE, locale: 'en-XA' };
const { t } = await loadLanguage('en-XA');

/** What comes from no catalog: people's names, a table's code, and Intl's lists and dates. */
const UNTRANSLATED =
  /Ann|Ben|Cleo|Dev|\w{4}-\w{4}| and |[A-Z][a-z]{2} \d+|[AP]M$|^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)$/g;

async function check({ page }, shown) {
  await expect(shown).toBeVisible();
  const texts = await page
    .locator('body *:not(time, option)')
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
      ]),
    );
  const isEnglish = (text) => /[a-z]{2}/i.test(text?.replace(UNTRANSLATED, '') ?? '');
  expect.soft([await page.title(), ...texts].filter(isEnglish), String(shown)).toEqual([]);
}

async function checkDialog(device, name, close = t('ui.close')) {
  await device.press(name);
  await check(device, device.dialog.getByRole('heading').first());
  await device.dialog.getByRole('button', { name: close }).click();
}

test('the way to a game has no word outside the catalogs', async ({ server, device }) => {
  const me = await device(server.url, PSEUDO);
  await expect(me.page.locator('html')).toHaveAttribute('lang', 'en-XA');
  await checkDialog(me, t('ui.howToPlay'));
  await me.press(t('home.withFriends'), t('home.create'));
  await check(me, me.page.getByRole('alert'));
  await me.page.getByLabel(t('door.yourName')).fill('Ann');
  await me.press(t('home.create'), t('lobby.addComputer'));
  await check(me, me.text(t('names.computer.Duke')));
  await me.press(t('lobby.rules', { mayChange: true }));
  await checkDialog(me, t('rules.houseRules'));

  const guest = await device(me.page.url(), PSEUDO);
  await check(guest, guest.text(t('door.whoIsHere', { count: 1, names: ['Ann'] })));
  await guest.page.getByLabel(t('door.yourName')).fill('Ben');
  await guest.press(t('door.join'));
  await check(guest, guest.text(t('names.computer.Duke')));
  const fetched = await guest.page.evaluate(() => performance.getEntries().map(({ name }) => name));
  const languages = fetched.flatMap((name) => /-language-(.+)-.{8}\.js$/.exec(name)?.[1] ?? []);
  expect([...new Set(languages)]).toEqual(['en-XA']);
  for (const path of ['', 't/CCCCCCCC', 'nowhere', 'review']) {
    await guest.goto(`${server.url}/${path}`);
    await check(guest, guest.page.getByRole('heading', { level: 1 }));
  }
});

test('nor has the table, or anything that opens over it', async ({ sitDown, device }) => {
  const { others, linkFor, invite } = await sitDown(IN_FULL_SWING);
  const me = await device(linkFor(0), PSEUDO);
  await others[1].send('nudge', { id: 'a', member: 'p0' });
  await me.tap(me.page.locator('[data-card="6H"]'));
  await check(me, me.prompt);
  await me.page.getByRole('button', { name: t('menu.title.talk').slice(0, 5) }).click();
  await check(me, me.dialog.getByPlaceholder(t('chat.placeholder')));
  await me.press(t('ui.close'));
  for (const name of ['display', 'people', 'settings', 'history']) {
    await me.press(t('menu.title.menu'));
    await checkDialog(me, t(`menu.title.${name}`));
  }
  await me.press(t('menu.title.menu'), t('menu.title.people'));
  await checkDialog(me, t('menu.title.invite'));
  await me.press(t('menu.title.menu'), t('menu.you'));
  await checkDialog(me, t('menu.title.device'));
  await me.press(t('menu.title.menu'), t('menu.title.stop'));
  await checkDialog(me, t('menu.leave.label'), t('ui.cancel'));
  const screen = await device(`${invite}/screen`, { locale: 'en-XA' });
  await check(screen, screen.place('N'));
});

test('nor has a result, or its review', async ({ sitDown, device }) => {
  const rules = { preset: 'chips', rounds: 1 };
  const { me: inEnglish, linkFor } = await sitDown({ ...EASY_WIN, rules });
  const me = await device(linkFor(0), PSEUDO);
  await inEnglish.play('KH>NE 8C>N W>N 2D>W');
  await check(me, me.button(t('people.next.rematch')));
  await checkDialog(me, t('results.scores'));
  await me.press(t('menu.title.menu'), t('menu.title.history'));
  await check(me, me.button(t('person.game.open')));
  await me.press(t('person.game.open'));
  await check(me, me.dialog.locator('[data-place="N"]'));
});

test('an invite is previewed in its sender’s language, and opens in its reader’s', async ({
  server,
  device,
}) => {
  const host = await device(server.url, { locale: 'en-XA' });
  await host.press(t('home.withFriends'));
  await host.page.getByLabel(t('door.yourName')).fill('Ann');
  await host.press(t('home.create'));
  const { pathname, search } = new URL(
    await host.page.getByLabel(t('invite.link'), { exact: true }).inputValue(),
  );
  const guest = await device(server.url + pathname + search);
  const preview = (name) => guest.page.locator(`meta[property="og:${name}"]`);
  await expect(preview('title')).toHaveAttribute('content', t('server.invitePreviewTitle'));
  await expect(preview('description')).toHaveAttribute('content', t('server.previewDescription'));
  await guest.enter('Ben', 'Join table');
});

test('a chosen language is shown at once, and is remembered', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  // With one language there is nothing to choose.
  const chooser = me.page.locator('.language-choice select');
  await expect(me.button('Play with friends')).toBeVisible();
  await expect(chooser).toHaveCount(LANGUAGES.length > 1 ? 1 : 0);
  for (const { tag, name } of LANGUAGES.length > 1 ? LANGUAGES : []) {
    const { t: inIt, direction } = await loadLanguage(tag);
    await chooser.selectOption({ label: name });
    await expect(me.page.locator(`html[lang="${tag}"][dir="${direction}"]`)).toBeAttached();
    await expect(me.button(inIt('home.withFriends'))).toBeVisible();
  }
  await me.goto(`${server.url}/nowhere`);
  await expect(me.page.getByRole('heading')).toBeVisible();
  await expect(me.page.locator('html')).toHaveAttribute('lang', LANGUAGES.at(-1).tag);
});

test('a chosen language reaches the door’s cards, and the computers at a table', async ({
  sitDown,
  device,
}) => {
  const { me } = await sitDown({ ...EASY_WIN, names: ['Ann', 'Duke'], bots: [1] }, PHONE);
  const visitor = await device(me.page.url(), PHONE);
  await visitor.page.locator('.language-choice select').selectOption('fr');
  await expect(visitor.page.locator('.card-fan .card-rank')).toHaveText(['R', 'D', 'V']);
  await me.press('Menu', 'You and your language');
  await me.page.locator('.language-choice select').selectOption('de');
  await expect(me.page.locator('main')).toContainText('Herzog');
});

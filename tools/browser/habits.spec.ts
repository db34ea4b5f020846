// What people and their browsers do to any page: tap twice, go back, translate, lock the screen.
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

test('a second tap presses nothing that the first one brought', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  await me.enter('Ann', 'Create table');
  await me.doubleTap(me.button('Menu'), me.dialog);
  await me.press('Close', 'Add a computer player', 'Add a computer player');
  await me.pick('Duke');
  await me.doubleTap(me.button('Free the seat'), me.page.locator('body:not(:has(dialog[open]))'));
  await expect(me.page.getByRole('button', { name: /^(Duke|Duchess) / })).toHaveText([/Duchess/]);
  await me.press('Start game');
  await expect(me.hand).toBeVisible();
});

test('it does not confirm, and at the table it counts once', async ({ sitDown }) => {
  const { me, others } = await sitDown(EASY_WIN, PHONE);
  await me.doubleTap(me.button('End turn'), me.button('End turn anyway'));
  await expect(me.button('End turn anyway')).toBeVisible();
  await me.page.keyboard.press('Escape');
  for (const [card, place] of [
    ['KH', 'NE'],
    ['8C', 'N'],
  ]) {
    await me.doubleTap(me.card(card), me.hand.locator('[aria-pressed="true"]'));
    await me.doubleTap(me.place(place), me.place(place).locator(`[data-card="${card}"]`));
    await expect(me.page.locator('dialog[open], main [aria-pressed="true"]')).toHaveCount(0);
  }
  await me.doubleTap(me.button('Undo'), me.card('8C'));
  await me.expectPile('NE', 'KH');
  expect((await others[1].snapshot()).play.turn).toBe(0);
});

test('Back, or a tap outside, closes one sheet at a time and keeps the table', async ({
  server,
  device,
}) => {
  const me = await device(server.url);
  const dialogs = me.page.getByRole('dialog');
  const hasSheetEntry = () => me.page.evaluate(() => history.state !== null);
  await me.enter('Ann', 'Create table');
  await me.press('Menu', 'Stop or leave', 'Leave this table for good');
  await me.page.goBack();
  await expect(dialogs).toHaveCount(1);
  await expect.poll(hasSheetEntry).toBe(true);
  await me.page.goBack();
  await expect(dialogs).toHaveCount(0);
  await me.press('Menu');
  await me.page.mouse.click(5, 300);
  await expect(dialogs).toHaveCount(0);
  await expect.poll(hasSheetEntry).toBe(false);
  await expect(me.button('Start game')).toBeVisible();
  await me.page.goBack();
  await expect(me.text('Your tables')).toBeVisible();
});

/** As Chrome does it: each text gives way to a `font` element, now and whenever more arrives. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const [index, text] of texts.entries()) {
      if (text.parentElement.closest('font, [translate=no]')) continue;
      const font = Object.assign(document.createElement('font'), {
        textContent: text.data.toUpperCase(),
      });
      if (index % 2) text.before(font);
      if (index % 2) text.remove();
      else text.replaceWith(font);
    }
  };
  new MutationObserver(pass).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  pass();
}

function isPatched() {
  return !String(Node.prototype.removeChild).includes('[native code]');
}

test('a translator that marks the page first costs nobody what they were doing', async ({
  sitDown,
}) => {
  const { me } = await sitDown(EASY_WIN);
  await me.tap(me.card('8C'));
  await me.page.evaluate(() => document.documentElement.classList.add('translated-ltr'));
  await expect.poll(() => me.page.evaluate(isPatched)).toBe(true);
  await me.page.evaluate(translate);
  await me.tap(me.place('N'));
  await me.expectPile('N', '9H 8C');
  await expect(me.prompt).toContainText('YOUR TURN');
});

test('a translated page plays on, and its words keep up', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN);
  await me.press('Menu', 'You and your language');
  for (const tag of ['es', 'en']) {
    await me.dialog.getByRole('combobox').selectOption(tag);
    await expect(me.page.locator('html')).toHaveAttribute('lang', tag);
  }
  await me.press('Close');
  expect(await me.page.evaluate(isPatched)).toBe(false);
  await me.page.evaluate(translate);
  await me.page.getByRole('button', { name: 'Hint' }).click();
  await expect(me.prompt).toContainText('TRY THE');
  await me.play('KH>NE 8C>N');
  await expect(me.prompt).not.toContainText('TRY THE');
  await me.play('W>N 2D>W');
  await expect(me.page.getByText(/YOU WIN|YOU WENT OUT/).first()).toBeVisible();
});

test('a wake lock that is granted only after a tap is asked for again, in the lobby too', async ({
  server,
  device,
}) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      window.locks = 0;
      if (!navigator.wakeLock) return;
      navigator.wakeLock.request = async () => {
        if (!window.mayLock) throw new DOMException('No tap', 'NotAllowedError');
        window.locks += 1;
        return { released: false, release() {} };
      };
    });
  const me = await device(server.url, { prepare });
  await me.enter('Ann', 'Create table');
  await me.page.evaluate('window.mayLock = true');
  await me.press('Menu', 'Close');
  expect(await me.page.evaluate('locks')).toBe(1);
});

test('a right code opens its table, however it was typed or pasted', async ({ server, device }) => {
  const { code, invite } = await stage(server, EASY_WIN);
  const fullWidth = code.replace(/./g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
  const me = await device(server.url);
  const message = `[19:43] Ann: Code: ${code.toLowerCase()}.\nSee you`;
  for (const typed of [`\u200e${fullWidth}\u200b`, message, `Come! ${invite}?lang=es`]) {
    await me.page.getByLabel('Have a code').fill(typed);
    await me.press('Open');
    await expect(me.text('This game has already started')).toBeVisible();
    await me.goto(server.url);
  }
  for (const address of [`${invite} see you`, `${server.url}/${code}`]) {
    expect((await me.goto(address)).status()).toBe(200);
    await expect(me.text('This game has already started')).toBeVisible();
  }
});

test('a wrong code is kept for correcting', async ({ server, device }) => {
  const me = await device(`${server.url}/t/cccc-cccc`);
  await expect(me.page.getByLabel('Have a code')).toHaveValue('CCCC-CCCC');
  await me.goto(`${server.url}/t/ＣＣ0`);
  await expect(me.page.getByLabel('Have a code')).toHaveValue('ＣＣ0');
});

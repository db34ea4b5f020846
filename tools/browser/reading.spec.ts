// The table by how someone reads: with a larger font, zoomed, or in Easy view.
import { loadLanguage } from '@kings-corner/messages';
import { centerOf } from './support/device.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import {
  enlargeFont,
  expectLegible,
  expectUncramped,
  smallText,
  textSizes,
} from './support/legibility.ts';
import { holding, letComputersPlay, steered } from './support/own-games.ts';
import { EASY_WIN, FULL_HOUSE, IN_FULL_SWING } from './support/positions.ts';

const PHONES = [
  [360, 560],
  [375, 667],
  [360, 740],
  [390, 844],
];
const SIZES = [...PHONES, [844, 390], [768, 1024], [1280, 720]];

const inEasyView = (server) => ({ ...PHONE, ...holding(server, 'preferences', { easy: true }) });

/** The table is laid out, measured, and then drawn to fit. */
async function resize({ page }, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame += 1) await new Promise(requestAnimationFrame);
  });
}

/** The width of a card in a pile, and the shape that the piles make. */
function piles({ page }) {
  return page.locator('.place').evaluateAll((places) => ({
    card: document.querySelector('.place .card').offsetWidth,
    isUpright: places.every(({ style }) => style.rotate === '0deg'),
    isInRows: new Set(places.map(({ offsetHeight }) => offsetHeight)).size === 1,
  }));
}

test('with a 24 px font, text and buttons grow by a third at every size', async ({ sitDown }) => {
  const { me } = await sitDown(IN_FULL_SWING, PHONE);
  async function measure() {
    const all = new Map();
    for (const size of SIZES) {
      await resize(me, size);
      // A card is as large as the screen allows, whatever the font.
      const texts = (await textSizes(me)).filter(([name]) => !name.includes('card-rank'));
      const buttons = await me.page
        .locator('.table-rail button:visible')
        .evaluateAll((found) => found.map((one) => [one.textContent, one.offsetHeight]));
      for (const [name, px] of [...texts, ...buttons]) all.set(`${size} ${name}`, px);
    }
    return all;
  }
  const usual = await measure();
  await enlargeFont(me);
  const growth = [...(await measure())]
    .filter(([name]) => usual.has(name))
    .map(([name, px]) => [name, px / usual.get(name)]);
  expect(growth.length).toBeGreaterThan(SIZES.length * 20);
  expect(growth.filter(([, times]) => times < 1.33)).toEqual([]);
  await expectLegible(me, SIZES, 17);
});

for (const look of ['a 24 px font', 'Easy view']) {
  test(`with ${look}, nothing of the fullest table is cut or covered`, async ({
    server,
    sitDown,
  }) => {
    const { t } = await loadLanguage('de');
    const isEasy = look === 'Easy view';
    const options = { ...(isEasy ? inEasyView(server) : PHONE), locale: 'de' };
    const { me, others, remote } = await sitDown(FULL_HOUSE, options);
    if (!isEasy) await enlargeFont(me);
    await expectLegible(me, SIZES, 29, { mayScroll: true });
    if (isEasy) expect(await smallText(me)).toEqual([]);
    await (await remote(0)).play('end');
    await others[1].play('end');
    await others[2].play('AC>W');
    await expect(me.button(t('people.next.round'))).toBeVisible();
    await expectLegible(me, SIZES, 10, { mayScroll: true });
    if (isEasy) expect(await smallText(me)).toEqual([]);
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
]) {
  test(`in Easy view at ${width}×${height}, a table too tall for the screen shows its buttons`, async ({
    server,
    sitDown,
  }) => {
    const { t } = await loadLanguage('es');
    const options = { ...inEasyView(server), viewport: { width, height }, locale: 'es' };
    const hands = [...EASY_WIN.hands, '9C 9D 3C'];
    const { me, others, remote } = await sitDown(
      { ...EASY_WIN, hands, rules: { rounds: 1 } },
      options,
    );
    async function expectInView(...selectors) {
      await expect(me.page.locator('main[data-scrolls]')).toBeAttached();
      for (const selector of [...selectors, '.table-rail [data-look="main"]']) {
        await expect(me.page.locator(selector)).toBeInViewport({ ratio: 0.99 });
      }
    }
    const self = await remote(0);
    await self.send('helpMe', { member: 'p1' });
    await others[1].send('point', { after: '#1', action: 'KH>NE' });
    await expect(me.page.locator('.notice')).toContainText('Ben:');
    await me.press(t('table.hint'));
    await expect(me.prompt).toContainText('Prueba');
    await expectInView('.board', '.hand');

    await self.send('configure', { slow: true });
    others[1].leave();
    await self.play('KH>NE 8C>N W>N 2D>W');
    await letTimePass(server, me.button(t('slow.tell.button')));
    await expectInView('.round-end');
  });
}

test('in Easy view the narrowest phone shows the whole round, and your name in its field', async ({
  server,
  sitDown,
}) => {
  const { t } = await loadLanguage('es');
  const options = { ...inEasyView(server), viewport: { width: 320, height: 568 }, locale: 'es' };
  const { me } = await sitDown(
    { ...EASY_WIN, names: ['Carmen', 'Ana'], rules: { rounds: 3 } },
    options,
  );
  const cutOff = (locator) => () => locator.evaluate((one) => one.scrollWidth - one.clientWidth);
  await expect.poll(cutOff(me.text(t('table.roundOf', { round: 1, rounds: 3 })))).toBe(0);
  await me.press('Menú', 'Tú y tu idioma');
  const name = me.page.getByLabel(t('door.yourName'));
  await expect(name).toHaveValue('Carmen');
  await expect.poll(cutOff(name)).toBe(0);
});

test('on a phone the piles are large and upright, and keep their shape as a round ends', async ({
  sitDown,
}) => {
  const { me, remote } = await sitDown(
    { ...EASY_WIN, hands: [...EASY_WIN.hands, 'AS', 'AH'] },
    PHONE,
  );
  const shapes = new Map();
  for (const size of SIZES) {
    await resize(me, size);
    const { card, ...shape } = await piles(me);
    shapes.set(size, shape);
    expect(card, `${size}`).toBeGreaterThanOrEqual(size[1] === 560 ? 60 : 66);
    expect(shape.isUpright).toBe(size[0] < 900);
  }
  await (await remote(0)).play('KH>NE 8C>N W>N 2D>W');
  await expect(me.roundOver).toBeVisible();
  for (const [size, shape] of shapes) {
    await resize(me, size);
    expect(await piles(me), `${size}`).toMatchObject(shape);
  }
});

test('a slanted 6 or 9 has a dot, and an upright one has none', async ({ sitDown }) => {
  const { me } = await sitDown(IN_FULL_SWING);
  const after = (place) =>
    me
      .place(place)
      .locator('.card-index > .card-rank')
      .last()
      .evaluate((rank) => rank.textContent + getComputedStyle(rank, '::after').content);
  expect([await after('NW'), await after('S')]).toEqual(['9"."', '6none']);
});

test('a raised card stays under the prompt', async ({ sitDown }) => {
  const { me } = await sitDown(IN_FULL_SWING, PHONE);
  await me.tap(me.card('4S'));
  await expect(me.card('4S')).toHaveAttribute('aria-pressed', 'true');
  const ring = 3;
  for (const size of SIZES) {
    await resize(me, size);
    const card = await me.card('4S').locator('.card').boundingBox();
    const words = await me.prompt.getByRole('status').boundingBox();
    expect(card.y - ring, `${size}`).toBeGreaterThanOrEqual(words.y + words.height);
  }
});

test('zoomed to 200%, a swipe on a pile scrolls, and taps play', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, { ...PHONE, viewport: { width: 180, height: 320 } });
  await expect(me.page.locator('main[data-scrolls]')).toBeAttached();
  const { x, y } = await centerOf(me.place('S'));
  await me.touch('touchStart', { x, y });
  for (const up of [20, 50, 90]) await me.touch('touchMove', { x, y: y - up });
  await me.touch('touchEnd');
  await expect.poll(() => me.page.evaluate('scrollY')).toBeGreaterThan(40);
  await expect(me.page.locator('main [aria-pressed=true]')).toHaveCount(0);
  const words = (await textSizes(me)).filter(([name]) => /Menu|Undo|End turn/.test(name));
  expect(Math.min(...words.map(([, px]) => px))).toBeGreaterThan(11);
  await me.play('8C>N');
  await me.expectPile('N', '9H 8C');
});

test('in Easy view the cards are upright and fill every screen', async ({ server, sitDown }) => {
  const { me } = await sitDown(IN_FULL_SWING, inEasyView(server));
  await expectLegible(me, SIZES, 17);
  for (const size of SIZES) {
    await resize(me, size);
    expect(await piles(me)).toMatchObject({ isUpright: true, isInRows: true });
    expect((await piles(me)).card, `${size}`).toBeGreaterThanOrEqual(size[1] < 700 ? 46 : 68);
    expect(await smallText(me), `${size}`).toEqual([]);
  }
});

async function expectEasyToRead(me) {
  await expect.poll(() => smallText(me)).toEqual([]);
  await expectUncramped(me);
}

test('in Easy view no text is small, from the lobby to each sheet of the menu', async ({
  server,
  device,
}) => {
  const viewport = { width: 360, height: 640 };
  const me = await device(server.url, { ...inEasyView(server), viewport });
  await expect(me.button('Play with friends')).toBeVisible();
  await expectEasyToRead(me);
  await me.enter('Rose', 'Create table');
  await me.press('Add a computer player');
  await expectEasyToRead(me);
  await me.press('Start game');
  await expect(me.hand).toBeVisible();
  await expectEasyToRead(me);
  await me.press('Menu');
  await expectEasyToRead(me);
  const sheets = await me.dialog.locator('[data-look=row]').allInnerTexts();
  expect(sheets.length).toBeGreaterThan(4);
  for (const index of sheets.keys()) {
    await me.tap(me.dialog.locator('[data-look=row]').nth(index));
    await expect(me.dialog.getByRole('heading').first()).not.toHaveText('Menu');
    await expect(me.dialog.locator('.dialog-body > :not(.waiting)').first()).toBeAttached();
    await expectEasyToRead(me);
    await me.tap(me.dialog.getByRole('button', { name: 'Close', exact: true }));
    if (!(await me.dialog.isVisible())) await me.press('Menu');
  }
});

test('in Easy view every turn of a round fits a small phone', async ({ server, device }) => {
  const viewport = { width: 375, height: 553 };
  const me = await device(server.url, { ...inEasyView(server), viewport, prepare: steered() });
  await me.press('Play the computer');
  const board = me.page.locator('.board');
  async function expectToFit() {
    await expectLegible(me, [[375, 553]], expect.any(Number));
    expect(await smallText(me)).toEqual([]);
  }
  while (!(await me.roundOver.isVisible())) {
    await letComputersPlay(me, me.myTurn.or(me.roundOver));
    const move = await me.findMove();
    if (move && (await me.myTurn.isVisible())) {
      await expectToFit();
      const before = await me.cardsIn(board);
      await me.dragMove(move);
      await expect.poll(() => me.cardsIn(board)).not.toEqual(before);
    } else {
      // With no move left, the turn ends by itself.
      await me.page.clock.fastForward(2000);
    }
  }
  await expectToFit();
});

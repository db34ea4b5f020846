// The table by how someone reads: with a larger font, zoomed, or in Easy view.
import { centerOf } from './support/device.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { enlargeFont, smallText, textSizes } from './support/legibility.ts';
import { holding } from './support/own-games.ts';
import { EASY_WIN, IN_FULL_SWING } from './support/positions.ts';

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
  const words = (await textSizes(me)).filter(([name]) => /Menu|Undo|End turn/.test(name));
  expect(Math.min(...words.map(([, px]) => px))).toBeGreaterThan(11);
  await me.play('8C>N');
  await me.expectPile('N', '9H 8C');
});

test('in Easy view, the buttons have no text under 20 px', async ({ server, sitDown }) => {
  const { me } = await sitDown(EASY_WIN, inEasyView(server));
  expect((await smallText(me)).filter((one) => /Menu|Undo|Hint|End turn/.test(one))).toEqual([]);
});

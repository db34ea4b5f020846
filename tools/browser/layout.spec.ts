import { loadLanguage } from '@kings-corner/messages';
import { BUDGET } from '../build/budget.js';
import { expect, letTimePass, test } from './support/fixtures.ts';
import { expectLegible } from './support/legibility.ts';
import { CROWDED, FULL_HOUSE } from './support/positions.ts';

/** The fullest table is measured in each of these. */
const LANGUAGES = ['en', 'en-XA'];

const SIZES = [
  [360, 560],
  [640, 330],
  [390, 844],
  [768, 1024],
  [900, 500],
  [1280, 720],
];
const SHARED_SIZES = [
  [960, 540],
  [1920, 1080],
];
/** The bases and tops of the piles in these positions. */
const PILE_RANKS = 9;

async function enlargeFont({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
}

for (const locale of LANGUAGES) {
  test(`in ${locale} with a 24 px font, the fullest table fits every screen`, async ({
    server,
    sitDown,
    device,
  }) => {
    const { t } = await loadLanguage(locale);
    const { me, others, invite, remote } = await sitDown(FULL_HOUSE, { locale });
    await enlargeFont(me);
    await expectLegible(me, SIZES, 20 + PILE_RANKS);
    const screen = await device(`${invite}/screen`, { locale });
    await expectLegible(screen, SHARED_SIZES, PILE_RANKS);

    await (await remote(0)).play('end');
    others[1].leave();
    await letTimePass(server, me.button(t('notices.away.standIn')));
    await expectLegible(me, SIZES, 21 + PILE_RANKS);

    await (await remote(1)).play('end');
    await others[2].play('AC>W');
    await expect(me.roundOver).toBeVisible();
    await expectLegible(me, SIZES, PILE_RANKS + 1);
    await expectLegible(screen, SHARED_SIZES, PILE_RANKS + 1);
  });
}

test('partners with long names fit, with large cards and left-handed', async ({ sitDown }) => {
  const { names, hands } = FULL_HOUSE;
  const four = { ...FULL_HOUSE, teams: 2, names: names.slice(1), hands: hands.slice(0, 4) };
  const { me, others } = await sitDown(four);
  await expectLegible(me, SIZES, 20 + PILE_RANKS);
  await me.press('Menu', 'Cards, sound and help');
  for (const label of ['Large cards', 'Left-handed']) await me.page.getByLabel(label).check();
  await me.press('Close');
  await expectLegible(me, SIZES, 20 + PILE_RANKS);
  await me.press('End turn', 'End turn anyway');
  await expect(me.prompt).toContainText('is playing');
  await expect.poll(async () => (await others[1].snapshot()).play.turn).toBe(1);
  await others[1].play('end');
  await others[2].play('AC>W');
  await expect(me.roundOver).toBeVisible();
  await expectLegible(me, SIZES, PILE_RANKS + 1);
});

test('a larger hand stays reachable', async ({ sitDown }) => {
  const hand = [...'KQJT98765'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit)).join(' ');
  const { me } = await sitDown({ hands: [hand, 'AS'] }, { viewport: { width: 360, height: 560 } });
  await me.play('5C>N KS>NE 8S>E');
  await me.expectPile('E', '8S');
  expect(await me.cardsIn(me.hand)).toHaveLength(33);
});

test('zoomed to 400%, the table scrolls only up and down and can be played', async ({
  sitDown,
}) => {
  const { me } = await sitDown(CROWDED, { viewport: { width: 320, height: 256 } });
  await me.play('KD>SE');
  await me.expectPile('SE', 'KD');
  expect(await me.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('the way from an invite to a seat keeps to its budget, and can be installed', async ({
  sitDown,
  device,
}) => {
  const { invite } = await sitDown(CROWDED);
  const guest = await device(invite);
  await guest.enter('Gus', 'Join table');
  const loaded = await guest.page.evaluate(() =>
    performance
      .getEntries()
      .flatMap(({ name, transferSize }) => (transferSize ? { name, transferSize } : [])),
  );
  const weight = (entries) => entries.reduce((total, { transferSize }) => total + transferSize, 0);
  expect(loaded.filter(({ name }) => name.includes('/language-'))).toHaveLength(1);
  expect(weight(loaded)).toBeLessThan(BUDGET.total);

  const session = await guest.page.context().newCDPSession(guest.page);
  const { errors, data, url } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    expect((await fetch(new URL(src, url))).headers.get('content-type')).toBe('image/png');
  }
});

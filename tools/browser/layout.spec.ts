import { BUDGET } from '../build/budget.js';
import { expect, test } from './support/fixtures.ts';
import { CROWDED } from './support/positions.ts';

const SIZES = [
  [360, 560],
  [640, 360],
  [390, 844],
  [640, 720],
  [768, 1024],
  [1280, 720],
  [1920, 1080],
];

/** Runs in the page. */
function measure() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.closest('[aria-label]')?.ariaLabel ?? element.textContent;
  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  const isUncovered = (rank) => {
    const { left, top, width, height } = box(rank);
    const across = [0.15, 0.85].map((share) =>
      document.elementFromPoint(left + width * share, top + height / 2),
    );
    return across.every((found) => found?.closest('.card') === rank.closest('.card'));
  };
  const mustRead = all(
    ':is(.hand .slot, .pile > :nth-child(1 of .slot), .pile > :nth-last-child(1 of .slot)) .card-rank',
  );
  return {
    scrolls:
      all('html, .hand').some((one) => one.scrollWidth > one.clientWidth + 1) ||
      document.documentElement.scrollHeight > innerHeight,
    offScreen: all('main :is(button, .card, .plaque)')
      .filter((one) => !isOnScreen(box(one)))
      .map(name),
    covered: mustRead.filter((rank) => !isUncovered(rank)).map(name),
    ranksRead: mustRead.length,
    leastRank: Math.min(
      ...mustRead.map((rank) => Number.parseFloat(getComputedStyle(rank).fontSize)),
    ),
    leastTarget: Math.min(
      ...all('main button').flatMap((one) => [box(one).width, box(one).height]),
    ),
  };
}

for (const look of ['the usual look', 'large cards, left-handed']) {
  test(`the most crowded table fits every screen with ${look}`, async ({ sitDown }) => {
    const { me } = await sitDown(CROWDED);
    if (look !== 'the usual look') {
      await me.press('Menu', 'Cards, sound and help');
      for (const label of ['Large cards', 'Left-handed']) await me.page.getByLabel(label).check();
      await me.press('Close');
    }
    for (const [width, height] of SIZES) {
      await me.page.setViewportSize({ width, height });
      await expect(async () => {
        const measured = await me.page.evaluate(measure);
        expect(measured, `${width}×${height}`).toMatchObject({
          scrolls: false,
          offScreen: [],
          covered: [],
          ranksRead: 30,
        });
        expect(measured.leastRank).toBeGreaterThanOrEqual(width < height ? 22 : 17);
        expect(measured.leastTarget).toBeGreaterThanOrEqual(width < height ? 44 : 24);
      }).toPass({ timeout: 10_000 });
    }
  });
}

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

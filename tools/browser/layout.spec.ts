import { randomUUID } from 'node:crypto';
import { basename, join } from 'node:path';
import { loadLanguage } from '@kings-corner/messages';
import { neededFiles } from '../build/budget.js';
import { BUILD } from './support/build.ts';
import { centerOf } from './support/device.ts';
import { expect, letTimePass, test } from './support/fixtures.ts';
import { enlargeFont, expectLegible, expectUncramped } from './support/legibility.ts';
import { CROWDED, FULL_HOUSE } from './support/positions.ts';
import { remotePlayer, stage } from './support/stage.ts';

/** The fullest tables are measured in each of these. */
const LANGUAGES = ['en-XA', 'de', 'ar', 'en'];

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

const FOUR_PARTNERS = {
  ...FULL_HOUSE,
  rules: { ...FULL_HOUSE.rules, rounds: 1, twoPacksFrom: 4 },
  teams: 2,
  names: FULL_HOUSE.names.slice(1),
  hands: FULL_HOUSE.hands.slice(0, 4),
};

for (const locale of LANGUAGES) {
  test(`in ${locale}, the fullest table fits every screen`, async ({ server, sitDown, device }) => {
    const { t } = await loadLanguage(locale);
    const { me, others, code, invite, remote } = await sitDown(FULL_HOUSE, { locale });
    await expectLegible(me, SIZES, 20 + PILE_RANKS);
    const screen = await device(`${invite}/screen`, { locale });
    await expectLegible(screen, SHARED_SIZES, PILE_RANKS);

    // The longest notice, on one's own turn.
    others[1].leave();
    const stranger = await remotePlayer(server.url, code, randomUUID());
    const claim = () => {
      server.clock.advance(5000);
      return stranger.send('claim', { member: 'p1' });
    };
    await expect.poll(claim, { intervals: [50] }).toEqual(expect.objectContaining({ ok: true }));
    await expect(me.button(t('notices.claim.agree'))).toBeVisible();
    await expectLegible(me, SIZES, 20 + PILE_RANKS);
    await me.press(t('notices.refuse'));

    await (await remote(0)).play('end');
    await letTimePass(server, me.button(t('notices.away.standIn')));
    await expectLegible(me, SIZES, 21 + PILE_RANKS);

    await (await remote(1)).play('end');
    await others[2].play('AC>W');
    await me.press(t('people.next.round'));
    await expect(me.button(t('people.next.deal'))).toBeVisible();
    await expectLegible(me, SIZES, PILE_RANKS + 1);
    await expectLegible(screen, SHARED_SIZES, PILE_RANKS + 1);
  });

  test(`in ${locale}, partners fit to the end of a game, also left-handed`, async ({ sitDown }) => {
    const { t } = await loadLanguage(locale);
    const { me, others, remote } = await sitDown(FOUR_PARTNERS, { locale });
    await expectLegible(me, SIZES, 20 + PILE_RANKS);
    await me.press(t('menu.title.menu'), t('menu.title.display'));
    await me.page.getByLabel(t('settings.leftHanded')).check();
    await me.press(t('ui.close'));
    await expectLegible(me, SIZES, 20 + PILE_RANKS);

    await (await remote(0)).play('end');
    await others[1].play('end');
    await others[2].play('AC>W');
    await expect(me.button(t('people.next.rematch'))).toBeVisible();
    await expectLegible(me, SIZES, PILE_RANKS + 1);
  });
}

test('with a 24 px font, the pages around the game fit the smallest phone', async ({
  server,
  device,
}) => {
  const { t } = await loadLanguage('es');
  const { invite, linkFor, remote } = await stage(server, {
    ...FOUR_PARTNERS,
    teams: 0,
    names: ['Abuela Rosa', 'Grandpa Joe', 'Marisol', 'Lucía', 'Pablo'],
    hands: FULL_HOUSE.hands.slice(0, 5),
  });
  const players = await Promise.all([0, 1, 2, 3, 4].map(remote));
  const me = await device(invite, { locale: 'es', viewport: { width: 320, height: 568 } });
  await enlargeFont(me);
  await expect(me.button(t('door.join'))).toBeVisible();
  await expectUncramped(me);

  for (const [seat, action] of ['end', 'end', 'AC>W'].entries()) await players[seat].play(action);
  await players[0].send('lobby', { game: 1 });
  await me.leave();
  await me.goto(linkFor(0));
  await expect(me.button(t('lobby.invite'))).toBeVisible();
  await expectUncramped(me);
  for (const [sheet, shown] of [
    ['invite', '.invite'],
    ['history', '.past-game'],
    ['display', '.setting'],
  ]) {
    await me.press(t('menu.title.menu'));
    if (sheet === 'invite') await me.press(t('menu.title.people'));
    await me.dialog.getByRole('button', { name: t(`menu.title.${sheet}`) }).click();
    await expect(me.dialog.locator(shown).first()).toBeVisible();
    await expectUncramped(me);
    await me.press(t('ui.close'));
  }

  // Closing a sheet goes back in history, which would abort a navigation.
  await expect.poll(() => me.page.evaluate('history.state')).toBeNull();
  await me.goto(server.url);
  await expect(me.page.getByRole('link', { name: /Mesa de Abuela Rosa/ })).toBeVisible();
  await expectUncramped(me);
});

test('right to left, the page mirrors, but not the cards or the way round', async ({ sitDown }) => {
  const { me } = await sitDown(FULL_HOUSE);
  const turn = (dir) => me.page.evaluate((to) => (document.documentElement.dir = to), dir);
  const fromLeft = (selector) =>
    me.page.locator(selector).evaluateAll((all) => {
      const lefts = all.map((one) => Math.round(one.getBoundingClientRect().x));
      return [...lefts.keys()].sort((a, b) => lefts[a] - lefts[b]);
    });
  const isBefore = async (a, b) => (await centerOf(a)).x < (await centerOf(b)).x;

  for (const [size, first, last] of [
    [[360, 560], me.button('Menu'), me.button('End turn')],
    [[1280, 720], me.hand, me.page.getByRole('complementary')],
  ]) {
    const looks = [];
    for (const dir of ['ltr', 'rtl']) {
      await turn(dir);
      await expectLegible(me, [size], 20 + PILE_RANKS);
      expect(await isBefore(first, last)).toBe(dir === 'ltr');
      looks.push(await Promise.all(['.seat', '.place', '.hand .card-index > *'].map(fromLeft)));
    }
    expect(looks[1]).toEqual(looks[0]);
  }
  await expectLegible(me, SIZES, 20 + PILE_RANKS);
});

test('four teams with open hands and a pot fit', async ({ sitDown }) => {
  const rules = { preset: 'boxed', openPartners: true };
  const hands = FULL_HOUSE.hands.with(1, 'AC').with(2, 'KC').with(4, '2C QD QC JC JD TD TC');
  const { me } = await sitDown({ ...FULL_HOUSE, rules, teams: 4, hands });
  await expect(me.page.getByRole('list', { name: 'Partners’ hands' })).toBeVisible();
  await expectLegible(me, SIZES, 20 + PILE_RANKS);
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

test('what the budget counts is enough to join and play, and it can be installed', async ({
  sitDown,
  device,
}) => {
  const counted = neededFiles(join(BUILD, 'web')).table.map((file) => basename(file));
  // The budget counts the heaviest language in place of English. All else never arrives.
  const isHeldBack = ({ pathname }) =>
    pathname.includes('/assets/') &&
    !counted.includes(basename(pathname)) &&
    !/(door|home|table)-language-en-/.test(pathname);
  const prepare = (context) => context.route(isHeldBack, () => {});
  // The load event would wait for the pictures.
  const options = { prepare, waitUntil: 'domcontentloaded' };
  const { me, invite } = await sitDown(CROWDED, options);
  const guest = await device(invite, options);
  await guest.enter('Gus', 'Join table');
  await me.play('KD>SE');
  await guest.expectPile('SE', 'KD');

  const session = await guest.page.context().newCDPSession(guest.page);
  const { errors, data, url } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    expect((await fetch(new URL(src, url))).headers.get('content-type')).toBe('image/png');
  }
});

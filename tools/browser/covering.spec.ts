// Whatever comes and goes at the table, the names, the scores and the state of the game stay in sight.
import { expect, test } from './support/fixtures.ts';
import { expectLegible, expectUncramped, smallText } from './support/legibility.ts';

const NAMES = ['Ann', 'Uncle Christopher', 'Grandma', 'Mom', 'Aunt Jo', 'Ben', 'Josephine', 'Max'];
const HANDS = ['KD KC QD 9C 8D 7C', 'AC', '3D JC', '2C TC', 'AD 4C', '5D', 'KS', '6D'];
const HAND_RANKS = 6;
const PILE_RANKS = 4;

const SMALL = [375, 553];
const TALL = [390, 844];
const DESKTOP = [1280, 720];
const SIZES = [SMALL, [640, 330], TALL, DESKTOP];
/** A 360 px phone at 200%. */
const ZOOMED = [180, 320];

const MESSAGE = 'Dinner is ready in ten minutes, so let us make this one the last. '
  .repeat(4)
  .trim();

/** Seat 1 goes out with `AC>W`, which leaves seat 0 with 25 points or more. */
function family(players, rules = {}) {
  return {
    rules: { mustPlay: 'none', target: 100, ...rules },
    names: NAMES,
    hands: HANDS.slice(0, players),
    piles: { N: '9H', E: '4S', S: '2S', W: '2H' },
    stock: 'AH 5H 6H',
  };
}

async function finishRound({ remote, others, me }) {
  await (await remote(0)).play('end');
  await others[1].play('AC>W');
  await expect(me.roundOver).toBeVisible();
}

/** Keeps what is said from fading, by dropping the page's long timers. */
const LINGERING = {
  prepare: (context) =>
    context.addInitScript(() => {
      const set = window.setTimeout;
      window.setTimeout = (run, ms, ...rest) => (ms >= 6000 ? 0 : set(run, ms, ...rest));
    }),
};

async function expectWholeNames({ page }, [width, height], players) {
  await page.setViewportSize({ width, height });
  await expect(page.locator('.seats .seat-name')).toHaveText(['You', ...NAMES.slice(1, players)]);
}

for (const players of [4, 8]) {
  test(`with ${players} players, talk, the last round and an outage hide nothing`, async ({
    sitDown,
    server,
  }) => {
    const table = await sitDown(family(players), LINGERING);
    const { me, others, remote } = table;
    for (const size of [TALL, DESKTOP, ZOOMED]) await expectWholeNames(me, size, players);
    await expect(me.page.locator('.backs > b:visible')).toHaveCount(players === 4 ? 3 : 8);

    await others[1].send('chat', { id: 'a', text: MESSAGE });
    await expect(me.page.locator('.bubble')).toContainText('Uncle Christopher: Dinner');
    await expectLegible(me, SIZES, HAND_RANKS + PILE_RANKS);

    await (await remote(0)).send('lastRound', { game: 1 });
    await server.stop();
    await expect(me.page.getByRole('alert')).toContainText('Reconnecting');
    for (const size of SIZES) {
      await expectLegible(me, [size], HAND_RANKS + PILE_RANKS);
      for (const state of ['Your turn.', 'Last round']) {
        await expect(me.page.getByText(state, { exact: true })).toBeInViewport({ ratio: 1 });
      }
    }
  });

  test(`with ${players} players, a round's end shows your cards and what comes next`, async ({
    sitDown,
  }) => {
    const table = await sitDown(family(players, { rounds: 2 }), LINGERING);
    const { me, others } = table;
    await finishRound(table);
    await expect(me.roundOver).toContainText('The next round is the last.');
    await expect(
      me.roundOver.getByRole('img', { name: /king of diamonds, king of/ }),
    ).toBeVisible();
    await expectLegible(me, SIZES, PILE_RANKS + 1);

    await others[1].send('chat', { id: 'a', text: MESSAGE });
    await me.press('Next round');
    await expect(me.button('Deal now')).toBeVisible();
    await expectLegible(me, SIZES, PILE_RANKS + 1);
    await expect(me.page.locator('.confetti, .ribbon .crown')).toHaveCount(0);

    await me.press('Menu');
    await me.page.getByRole('switch', { name: 'Easy view' }).check();
    await me.press('Close');
    await expectLegible(me, [SMALL, TALL], PILE_RANKS + 1, { mayScroll: true });
    expect(await smallText(me)).toEqual([]);
  });
}

test('a won game is crowned for all, and confetti falls only for the winner', async ({
  sitDown,
  device,
}) => {
  const table = await sitDown(family(2, { target: 20 }));
  const winner = await device(table.linkFor(1));
  await finishRound(table);
  for (const { page } of [table.me, winner])
    await expect(page.locator('.ribbon .crown')).toBeVisible();
  await expect(table.me.roundOver).toContainText('You reached 25. The game was to 20.');
  await expect(winner.page.locator('.confetti')).toBeAttached();
  await expect(table.me.page.locator('.confetti')).not.toBeAttached();
});

test('a shared screen shows whole names and a whole message', async ({ sitDown, device }) => {
  const { me, others, invite } = await sitDown(family(3));
  const screen = await device(`${invite}/screen`, LINGERING);
  await expect(screen.page.locator('.seat-name')).toHaveText(NAMES.slice(0, 3));
  await expect(screen.page.locator('.score-sheet')).toContainText('Grandma');
  await expectUncramped(screen);

  await screen.press('Menu');
  await screen.dialog.getByRole('button', { name: /chat/i }).click();
  await me.page.locator('.notice').getByRole('button').first().click();
  await screen.page.keyboard.press('Escape');
  await expect(me.page.locator('.notice').getByRole('button')).toHaveCount(0);
  await others[1].send('chat', { id: 'a', text: MESSAGE });
  await expect(screen.page.locator('.bubble').getByText(MESSAGE)).toBeInViewport({ ratio: 1 });
  await expectLegible(
    screen,
    [
      [960, 540],
      [1920, 1080],
    ],
    PILE_RANKS,
  );
});

test('in forced colors, the seat on turn is outlined', async ({ sitDown }) => {
  const { me } = await sitDown(family(8), { forcedColors: 'active' });
  await expect(me.page.locator('.seat[aria-current]')).toHaveCSS('outline-style', 'solid');
  await expect(me.page.locator('.seat').last()).toHaveCSS('outline-style', 'none');
});

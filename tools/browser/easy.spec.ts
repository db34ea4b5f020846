// How Easy view plays. Its looks are in reading.spec.ts.
import { cardOf, legalMoves } from '@kings-corner/rules';
import { sureMove } from '../../apps/web/src/screens/table/input/sure-move.ts';
import { centerOf } from './support/device.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { holding, steered } from './support/own-games.ts';
import { EASY_WIN } from './support/positions.ts';

function easyPhone(server, easy = true) {
  return { ...PHONE, ...holding(server, 'preferences', { easy }) };
}

test('one tap plays a card or a pile, unless there is a choice', async ({ server, sitDown }) => {
  const hands = ['KH JC 8C 2D', 'QS'];
  const { me } = await sitDown({ ...EASY_WIN, hands }, easyPhone(server));
  await me.tap(me.card('KH'));
  await expect(me.page.locator('[data-place] [data-card="KH"]')).toBeVisible();
  await me.tap(me.card('2D'));
  await expect(me.prompt).toContainText('has nowhere to go');
  await me.tap(me.card('8C'));
  await expect(me.place('W')).toHaveAccessibleDescription('Can move to: Top pile');
  await expect(me.place('W').locator('.way .icon')).toBeVisible();
  await expect(me.prompt).toContainText('Tap a pile with an arrow');
  await me.tap(me.place('W'));
  await me.expectPile('N', '9H 8C 7D');
  // The jack fits on the queen, and in the gap.
  await me.tap(me.card('JC'));
  await expect(me.page.locator('[data-fit]')).toHaveCount(2);
  await me.tap(me.place('W'));
  await me.expectPile('W', 'JC');
});

test('a turn with no move left ends itself, unless it is undone', async ({ server, sitDown }) => {
  const position = {
    ...EASY_WIN,
    hands: ['8C 2D', 'QS'],
    piles: { N: '9H', E: '5C', S: 'QD', W: 'AD' },
  };
  const { me, others } = await sitDown(position, { ...easyPhone(server), prepare: steered() });
  const { clock } = me.page;
  const timer = me.prompt.getByRole('timer');
  async function tapAndWait(locator, ms) {
    await me.tap(locator);
    await clock.runFor(ms);
  }
  await expect(me.myTurn).toBeVisible();
  await clock.pauseAt((await me.page.evaluate('Date.now()')) + 10_000);

  await tapAndWait(me.card('8C'), 2000);
  await expect(me.prompt).toContainText('Your turn ends in a moment');
  await expect(timer).toBeVisible();
  await tapAndWait(me.button('Undo'), 5000);
  await expect(timer).toBeHidden();
  await me.expectPile('N', '9H');

  await tapAndWait(me.card('8C'), 1000);
  await tapAndWait(me.button('Menu'), 1000);
  await expect(me.dialog).toBeVisible();
  await clock.runFor(4000);
  await expect(me.myTurn).toBeAttached();
  await clock.resume();
  await me.press('Close');
  await expect.poll(async () => (await others[1].snapshot()).play.turn).toBe(1);
});

test('a repeated, shaky or held tap counts once', async ({ server, sitDown }) => {
  const hands = ['KH KS 8C 4D 2D', 'QS'];
  const { me } = await sitDown({ ...EASY_WIN, hands }, easyPhone(server));
  const held = me.hand.getByRole('button');
  await me.doubleTap(held.first(), me.page.locator('[data-place] [data-card^="K"]'));
  await expect(held).toHaveCount(4);

  async function shake(locator, across, down) {
    await me.tapIsOver();
    const spot = await centerOf(locator);
    await me.touch('touchStart', spot);
    await me.touch('touchMove', { x: spot.x + across, y: spot.y + down });
    await me.touch('touchEnd');
  }
  await shake(me.card('8C'), 32, -8);
  await me.expectPile('N', '9H 8C');
  await shake(me.place('W'), 7, 0);
  await me.expectPile('N', '9H 8C 7D');
  await shake(me.button('Undo'), 5, -25);
  await me.expectPile('N', '9H 8C');

  await me.card('4D').focus();
  await me.page.keyboard.down('Enter');
  await me.page.keyboard.down('Enter');
  await me.page.keyboard.up('Enter');
  await me.expectPile('E', '5C 4D');
  await expect(held).toHaveCount(2);
  await expect(me.hand.locator(':focus')).toHaveAttribute('aria-pressed', 'false');
});

test('Hint shows a move where the coach would hold back', async ({ server, sitDown }) => {
  const position = {
    ...EASY_WIN,
    hands: ['QS 7C', '2S'],
    piles: { N: 'AH', E: 'AC', S: 'AS', W: 'AD', NE: 'KH' },
  };
  const { me } = await sitDown(position, easyPhone(server));
  await me.press('Hint');
  await expect(me.prompt).toContainText('Try the queen of spades');
  await me.tap(me.place('NE'));
  await me.expectPile('NE', 'KH QS');
});

/** The first card or pile that can move. Both views send it to the same place. */
function nextMove(position) {
  const all = legalMoves(position);
  const own = all.filter(({ face, from }) => face === all[0].face && from === all[0].from);
  return sureMove(position, own) ?? own[0];
}

/** Taps what a selector finds, if it is there. A locator's checks would treble the test's time. */
async function tapIfThere({ page }, selector) {
  const spot = await page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, selector);
  if (spot) await page.touchscreen.tap(...spot);
}

/** Plays the computer to the end of a default game, with no more taps than the page asks for. */
async function playGame(me, isEasy) {
  await me.page.evaluate(() => {
    window.taps = 0;
    addEventListener('touchstart', () => window.taps++, true);
  });
  await me.press('Play the computer');
  for (;;) {
    // Longer than a double tap, or than a computer's move.
    await me.page.clock.fastForward(4000);
    const position = await me.position();
    const move = position.isMyTurn && nextMove(position);
    if (move) {
      await tapIfThere(
        me,
        move.from ? `[data-place=${move.from}]` : `.hand [data-card="${cardOf(move.face)}"]`,
      );
      await tapIfThere(me, `main:has([aria-pressed=true]) [data-place=${move.to}]`);
    } else if (position.isMyTurn) {
      if (!isEasy) await tapIfThere(me, '[data-own-turn] .actions > [data-look=main]');
    } else if (await me.roundOver.isVisible()) {
      const next = me.button('Next round');
      await expect(next.or(me.button('Rematch'))).toBeVisible();
      if (!(await next.isVisible())) break;
      await me.tap(next);
      await expect(me.roundOver).toBeHidden();
    }
  }
  return { taps: await me.page.evaluate('taps'), end: (await me.position()).layout };
}

test('a default game takes at most half the taps', async ({ server, device }) => {
  test.slow();
  const [easy, usual] = await Promise.all(
    [true, false].map(async (isEasy) =>
      playGame(
        await device(server.url, { ...easyPhone(server, isEasy), prepare: steered() }),
        isEasy,
      ),
    ),
  );
  expect(easy.end).toEqual(usual.end);
  expect(easy.taps).toBeLessThanOrEqual(usual.taps / 2);
});

test('Easy view goes with the person, from before there is one and from offline', async ({
  server,
  device,
}) => {
  const me = await device(server.url, easyPhone(server));
  await me.enter('Ann', 'Create table');
  const table = me.page.url();
  const { cookies } = await me.page.context().storageState();
  const isEasyElsewhere = async () => {
    const other = await device(table, { storageState: { cookies, origins: [] } });
    await expect
      .poll(() => other.page.evaluate('localStorage["kings-corner:preferences"]'))
      .toContain('Ann');
    return other.page.evaluate('JSON.parse(localStorage["kings-corner:preferences"]).easy');
  };
  await expect.poll(isEasyElsewhere).toBe(true);

  await me.page.route('**/api/person/save', (route) => route.abort());
  await me.press('Menu');
  await me.page.getByRole('switch', { name: 'Easy view' }).uncheck();
  await me.page.unroute('**/api/person/save');
  await me.reload();
  await expect.poll(isEasyElsewhere).toBe(false);
});

test('End turn is not squeezed in Chinese, which may break anywhere', async ({
  server,
  sitDown,
}) => {
  const { me } = await sitDown(EASY_WIN, { ...easyPhone(server), locale: 'zh' });
  await expect(me.button('帮帮我')).toBeVisible();
  // The width that squeezes it depends on the machine's fonts.
  for (let width = 280; width <= 400; width += 10) {
    await me.page.setViewportSize({ width, height: 640 });
    const lines = await me.button('结束回合').evaluate((button) => {
      const range = document.createRange();
      range.selectNodeContents(document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode());
      return range.getClientRects().length;
    });
    expect(lines, `${width} px`).toBe(1);
  }
});

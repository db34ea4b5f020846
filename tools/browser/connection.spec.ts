import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { flakyNetwork } from './support/network.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

test('moves show before the server answers, and a double End turn ends one turn', async ({
  sitDown,
}) => {
  const network = flakyNetwork();
  const { me, others } = await sitDown(
    { ...EASY_WIN, settings: { help: false } },
    { prepare: network.prepare },
  );
  network.hold();
  await me.play('8C>N W>N');
  await me.press('Undo');
  await me.expectPile('N', '9H 8C');
  await me.button('End turn').dblclick();
  await expect(me.prompt).toHaveText('Ben is playing.');
  network.release();
  await expect(me.card('3S')).toBeVisible();
  expect((await others[1].snapshot()).play.log).toEqual(['8C>N +?', '']);
});

test('a move made offline lands on return, and can be undone', async ({ sitDown }) => {
  const network = flakyNetwork();
  const { me, others } = await sitDown(EASY_WIN, { prepare: network.prepare });
  await network.cut();
  await expect(me.text('Reconnecting')).toBeVisible();
  await me.play('8C>N');
  network.mend();
  const top = async () => (await others[1].snapshot()).play.piles.N;
  await expect.poll(top).toBe('9H 8C');
  await me.press('Undo');
  await expect.poll(top).toBe('9H');
});

test('a move made offline does not land once the turn has passed, and the player is told', async ({
  server,
  sitDown,
}) => {
  const network = flakyNetwork();
  const { me, others } = await sitDown(
    { ...EASY_WIN, settings: { timer: 30 } },
    { prepare: network.prepare },
  );
  await network.cut();
  await me.play('8C>N');
  server.clock.advance(30_000);
  await expect.poll(async () => (await others[1].snapshot()).play.turn).toBe(1);
  await others[1].play('end');
  network.mend();
  await expect(me.text('that move was not played')).toBeVisible();
  await me.expectPile('N', '9H');
});

test('a move and a message made offline outlast a reload, and land once', async ({ sitDown }) => {
  const network = flakyNetwork();
  const { me, others } = await sitDown(EASY_WIN, { prepare: network.prepare });
  await network.cut();
  await me.play('8C>N');
  await me.page.getByRole('textbox', { name: 'Message' }).fill('On the train');
  await me.press('Send');
  await me.reload();
  await expect(me.text('not answering yet')).toBeVisible();
  await me.reload();
  network.mend();
  await expect(me.text('Ann: On the train')).toBeVisible();
  await me.reload();
  await me.expectPile('N', '9H 8C');
  const { play, chat } = await others[1].snapshot();
  expect([play.log, chat]).toMatchObject([['8C>N'], [{ text: 'On the train' }]]);
});

test('what cannot be sent after a reload is told of, and its text is kept', async ({ sitDown }) => {
  const network = flakyNetwork();
  const { me, remote } = await sitDown(EASY_WIN, { prepare: network.prepare });
  await network.cut();
  await me.page.getByRole('textbox', { name: 'Message' }).fill('On the train');
  await me.press('Send');
  await (await remote(0)).send('remove', { member: 'p0' });
  await me.reload();
  network.mend();
  await expect(me.text('was not sent')).toBeVisible();
  await me.enter('Ann', 'Join table');
  await expect(me.page.getByRole('textbox', { name: 'Message' })).toHaveValue('On the train');
});

test('a page that slept is current soon after it is shown', async ({ sitDown }) => {
  const network = flakyNetwork();
  const { me, others } = await sitDown({ ...EASY_WIN, moves: 'end' }, { prepare: network.prepare });
  await me.page.clock.install();
  await me.page.clock.pauseAt(Date.now() + 5000);
  network.stall();
  await others[1].play('end');
  await me.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  // The page's own clock stops here, so it has had no more than this.
  await me.page.clock.runFor(1500);
  await expect(me.myTurn).toBeVisible();
});

test('the countdown is right on a device whose clock is five minutes off', async ({
  server,
  sitDown,
}) => {
  const prepare = (context) => context.clock.setSystemTime(server.clock.now() + 300_000);
  const { me } = await sitDown(
    { ...EASY_WIN, rules: { mustPlay: 'kings' }, settings: { timer: 120 } },
    { prepare },
  );
  await expect(me.page.getByRole('timer')).toHaveText(/^(2:00|1:[345]\d)$/);
  server.clock.advance(120_000);
  await me.expectPile('NE', 'KH');
  await expect(me.text('Time ran out')).toBeVisible();
});

test('a page of another build reloads once, into the same seat', async ({ sitDown }) => {
  const network = flakyNetwork();
  const { me } = await sitDown(EASY_WIN, { prepare: network.prepare });
  const asOldPage = (message) => message.replace(/"build":"[^"]+"/, '"build":"older"');
  network.rewrite = (message) => {
    if (asOldPage(message) !== message) network.rewrite = (later) => later;
    return asOldPage(message);
  };
  const reloaded = me.page.waitForEvent('load');
  await network.cut();
  network.mend();
  await reloaded;
  await expect(me.card('KH')).toBeVisible();

  network.rewrite = asOldPage;
  await network.cut();
  network.mend();
  await expect(me.text('This page is out of date')).toBeVisible();
});

test('the menus work while the server is away, and say that it is', async ({ server, sitDown }) => {
  const { me } = await sitDown(EASY_WIN);
  await me.fetchedAhead('menu', 'how-to-play', 'display', 'whole-language');
  await server.stop();
  await me.press('Hint', 'Menu', 'How to play');
  await me.dialog.getByRole('button', { name: 'Close' }).click();
  await me.press('Cards, sound and help');
  await expect(me.dialog.getByText('Reconnecting')).toBeVisible();
  await expect(me.dialog.getByLabel('Mark red cards')).toBeVisible();
});

test('with storage blocked the game still plays', async ({ server, device }) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      for (const area of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
  const me = await device(server.url, { ...PHONE, prepare });
  await me.enter('Ann', 'Create table');
  await me.press('Add a computer player', 'Start game');
  await letTimePass(server, me.myTurn);
  await me.takeTurn();
  await letTimePass(server, me.myTurn);
  await expect(me.page.getByRole('log')).toContainText('drew the');
});

test('a handshake that gets no answer is closed, and polling takes over', async ({ sitDown }) => {
  const swallowed = [];
  const prepare = (context) =>
    context.routeWebSocket(/socket\.io/, (line) => {
      swallowed.push(new Promise((resolve) => line.onClose(resolve)));
    });
  const { me } = await sitDown(EASY_WIN, { prepare });
  await swallowed[0];
  await expect(me.myTurn).toBeVisible();
});

test('a page whose script does not run says what it needs', async ({ server, device }) => {
  const prepare = (context) => context.route(/\.js$/, (route) => route.abort());
  const me = await device(server.url, { ...PHONE, prepare });
  await expect(me.text('at least Safari 15.4')).toBeVisible();
});

test('what failed to download comes without a reload, once it can', async ({ server, device }) => {
  const lost = /\/(room-screens|whole-language-en)-/;
  const prepare = (context) => context.route(lost, (route) => route.abort());
  const { linkFor } = await stage(server, EASY_WIN);
  const me = await device(linkFor(0), { ...PHONE, prepare, expectedError: /could not be fetched/ });
  const context = me.page.context();
  await expect(me.text('This could not be shown')).toBeVisible();
  await context.route(/\/room-screens-/, (route) => route.continue());
  await me.play('KH>NE');
  await me.press('Menu');
  await expect(me.dialog.getByText('This could not be shown')).toBeVisible();
  await context.unrouteAll();
  await expect(me.button('Results and standings')).toBeVisible();
});

test('a browser that is too old is told so', async ({ server, device }) => {
  const prepare = (context) => context.addInitScript(() => delete Intl.Segmenter);
  const me = await device(server.url, { prepare });
  await expect(me.text('This browser is too old')).toBeVisible();
});

test('the home page says why it is waiting', async ({ server, device }) => {
  const network = flakyNetwork();
  await network.cut();
  const me = await device(server.url, { prepare: network.prepare });
  await me.enter('Ann', 'Create table', me.dialog.getByText('not answering yet'));
  network.mend();
  await expect(me.button('Start game')).toBeVisible();
});

test('behind a proxy whose sign-in has run out, the page offers to sign in', async ({
  sitDown,
}) => {
  const network = flakyNetwork();
  const { me } = await sitDown(EASY_WIN, { prepare: network.prepare });
  await me.page.route('**/healthz', (route) =>
    route.fulfill({ status: 302, headers: { Location: '/sign-in' } }),
  );
  await network.cut();
  const reloaded = me.page.waitForEvent('load');
  await me.press('Sign in');
  await reloaded;
  network.mend();
  await expect(me.card('KH')).toBeVisible();
});

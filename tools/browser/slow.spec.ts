import { loadLanguage } from '@kings-corner/messages';
import { localServer } from '../../apps/server/test/support/local-server.ts';
import { pushService } from '../../apps/server/test/support/push-service.ts';
import { STEP_MS } from '../../apps/web/src/screens/table/slow/rewind.ts';
import { expectAccessible } from './support/axe.ts';
import { BUILD } from './support/build.ts';
import { PLAIN_HOST } from './support/chromium.ts';
import { test as base, expect, letTimePass, PHONE } from './support/fixtures.ts';
import { expectLegible, smallText } from './support/legibility.ts';
import { holding } from './support/own-games.ts';
import { EASY_WIN, FULL_HOUSE } from './support/positions.ts';
import { stage } from './support/stage.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const SMALL = { ...PHONE, viewport: { width: 360, height: 560 } };
const SLOW = { ...EASY_WIN, settings: { slow: true } };
/** Ben is to play, and can go out with `KH>NE 8C>N W>N 2D>W`. */
const BEN_FIRST = { ...SLOW, hands: EASY_WIN.hands.toReversed(), dealer: 0 };

function holdSteps(stepMs) {
  const { setTimeout } = window;
  window.setTimeout = (call, ms, ...rest) => {
    if (ms !== stepMs) return setTimeout(call, ms, ...rest);
    window.nextStep = call;
    return 0;
  };
}

async function step({ page }) {
  await page.waitForFunction(() => window.nextStep);
  await page.evaluate(() => {
    const { nextStep } = window;
    window.nextStep = null;
    nextStep();
  });
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  push: async ({}, use) => {
    const push = await pushService();
    await use(push);
    push.close();
  },
  server: async ({ dataDir, push }, use) => {
    const server = await localServer({ dataDir, home: BUILD, fetch: push.fetch });
    await use(server);
    await server.stop();
  },
  /** A replay goes on only when a test steps it. */
  device: ({ device }, use) =>
    use((url, { prepare = () => {}, ...options } = {}) =>
      device(url, {
        ...options,
        prepare: (context) =>
          Promise.all([context.addInitScript(holdSteps, STEP_MS), prepare(context)]),
      }),
    ),
});

function setHidden({ page }, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Moves the server's clock on until nobody is at any table. */
async function untilEmpty(server) {
  const tick = () => {
    server.clock.advance(1000);
    return server.rooms.size;
  };
  await expect.poll(tick, { intervals: [30] }).toBe(0);
}

/** Opens a seat link, and waits until the device has that seat. */
async function sitAt({ page }, link) {
  await page.goto(link);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeAttached();
}

async function playRemotely(table, seat, actions) {
  const player = await table.remote(seat);
  await player.play(actions);
  player.leave();
}

test('two who are never here together start a game, and hand the turn over', async ({
  server,
  device,
}) => {
  const ann = await device(server.url.replace('127.0.0.1', PLAIN_HOST), SMALL);
  await ann.enter('Ann', 'Create table');
  await ann.tap(ann.page.getByRole('radio', { name: 'Over days' }));
  await ann.tap(ann.page.getByRole('radio', { name: '3 days' }));
  await expect(ann.text('After 3 days, a turn is ended for you.')).toBeVisible();
  await expectAccessible(ann);
  const link = ann.page.url();
  await setHidden(ann, true);
  await untilEmpty(server);

  const ben = await device(link);
  await ben.enter('Ben', 'Join table');
  await expect(ben.text('After 3 days')).toBeVisible();
  await setHidden(ben, true);
  await untilEmpty(server);

  await setHidden(ann, false);
  await expect(ann.text('2 players are at the table.')).toBeVisible();
  await ann.press('Start game');
  await expect(ann.hand).toBeVisible();
  if (await ann.myTurn.isVisible()) await ann.takeTurn();
  await expect(ann.prompt).toContainText('Waiting for Ben.');
  await expect(ann.page.getByRole('timer')).toHaveText('3 days left');
  await expect(ann.button('Let the computer stand in')).toBeHidden();
  await ann.press('Tell them');
  await expect(ann.page.getByLabel('Send this to Ben')).toHaveValue(`Your turn, Ben! ${link}`);
  await ann.press('Close', 'Menu', 'Table settings');
  await ann.tap(ann.page.getByRole('radio', { name: 'Together now' }));
  await ann.press('Close');
  await expect(ann.button('Let the computer stand in')).toBeVisible();
});

test('coming back plays out what was missed, once', async ({ server, device }) => {
  const table = await stage(server, BEN_FIRST);
  await playRemotely(table, 1, 'KH>NE 8C>N W>N end');
  const ann = await device(server.url, SMALL);
  await ann.goto(table.linkFor(0));
  await expect(ann.prompt).toContainText('While you were away:');
  await expect(ann.myTurn).toBeHidden();
  await ann.expectPile('N', '9H');
  for (const told of ['Ben played the king of hearts', 'eight of clubs', 'left pile']) {
    await step(ann);
    await expect(ann.prompt).toContainText(told);
  }
  await step(ann);
  await expect(ann.myTurn).toBeVisible();
  await ann.expectPile('N', '9H 8C 7D');
  await ann.reload();
  await expect(ann.prompt).toContainText('Your turn.');

  await ann.takeTurn();
  await letTimePass(server, ann.text('Waiting for Ben.'));
  await setHidden(ann, true);
  await untilEmpty(server);
  await playRemotely(table, 1, 'end');
  await setHidden(ann, false);
  await ann.press('Skip');
  await expect(ann.myTurn).toBeVisible();
});

test('a new guest is shown no replay until they have been away', async ({ server, device }) => {
  const table = await stage(server, BEN_FIRST);
  await playRemotely(table, 1, 'KH>NE 8C>N W>N end');
  const cleo = await device(table.invite, SMALL);
  await cleo.enter('Cleo', 'Join table');
  await expect(cleo.button('Menu')).toBeAttached();
  await cleo.expectPile('N', '9H 8C 7D');
  await expect(cleo.text('While you were away')).toBeHidden();

  await setHidden(cleo, true);
  await untilEmpty(server);
  await playRemotely(table, 0, 'end');
  await setHidden(cleo, false);
  await expect(cleo.prompt).toContainText('While you were away:');
  await cleo.expectPile('N', '9H 8C 7D');
});

for (const [what, rules, headline] of [
  ['round', {}, 'Ben wins the round!'],
  ['game', { rounds: 1 }, 'Ben wins!'],
]) {
  test(`the result of a ${what} waits for whoever has not seen it`, async ({ server, device }) => {
    const table = await stage(server, { ...BEN_FIRST, rules });
    const ann = await device(server.url, what === 'game' ? {} : SMALL);
    await sitAt(ann, table.linkFor(0));
    await ann.goto(server.url);
    await expect(ann.text('Waiting for Ben')).toBeVisible();
    await playRemotely(table, 1, 'KH>NE 8C>N W>N 2D>W');
    if (what === 'game') {
      const host = await table.remote(0);
      await host.send('lobby', { game: 1 });
      host.leave();
    }
    await untilEmpty(server);

    await ann.reload();
    await expect(ann.page.getByText(/A result to see|Take your turn/)).toBeVisible();
    await ann.goto(table.invite);
    await expect(ann.button('Skip')).toBeVisible();
    await ann.press('Skip');
    await expect(ann.roundOver).toContainText(headline);
    await expectAccessible(ann);
    await ann.press('Continue');
    await expect(what === 'game' ? ann.button('Start game') : ann.text('Round 2')).toBeVisible();
    const again = await table.remote(0);
    await expect.poll(async () => (await again.snapshot()).room.unseen).toEqual([]);
  });
}

test('one of eight catches up in Arabic, in Easy view, on a small phone and under a new name', async ({
  server,
  device,
}) => {
  const { t } = await loadLanguage('ar');
  const table = await stage(server, { ...FULL_HOUSE, settings: { slow: true } });
  for (const [seat, moves] of ['end', 'KC>SE end', 'AC>W'].entries()) {
    await playRemotely(table, seat, moves);
  }
  await untilEmpty(server);
  server.clock.advance(HOUR);
  await server.rooms.runDue(table.code);
  for (let seat = 1; seat < 8; seat += 1) await playRemotely(table, seat, 'end');
  for (const [seat, name] of [
    [0, 'ليلى'],
    [2, 'سلمى'],
  ]) {
    const player = await table.remote(seat);
    await player.send('join', { name });
    player.leave();
  }

  const large = holding(server, 'preferences', { easy: true });
  const me = await device(table.linkFor(0), { ...SMALL, ...large, locale: 'ar' });
  const hand = me.page.getByRole('group', { name: t('table.hand') });
  const expectRanks = (count) => expectLegible(me, [[360, 560]], count, { mayScroll: true });
  await expect(me.prompt).toContainText(t('slow.meanwhile'));
  await expect(hand.locator('[data-card]')).toHaveCount(21);
  await step(me);
  await me.expectPile('SE', 'KC');
  await expect(me.prompt).toContainText('Grandmother Margaret');
  await expectRanks(31);
  await me.press(t('slow.skip'));
  await expect(me.roundOver).toContainText('Grandmother Marjorie');
  await expect(me.roundOver.locator('[data-face="👵🏼"]')).toHaveCount(2);
  await expectRanks(11);
  await me.press(t('slow.continue'));
  await expect(me.prompt).toContainText(t('slow.meanwhile'));
  await step(me);
  await expectRanks(11);
  await me.press(t('slow.skip'));
  await expect(me.myTurn).toBeVisible();
  await expectRanks(11);
});

test('the home page leads with the nearest deadline, and one turn leads to the next', async ({
  server,
  device,
}) => {
  const easy = await stage(server, SLOW);
  const urgent = await stage(server, {
    ...SLOW,
    names: ['Ann', 'Cleo'],
    settings: { slow: true, deadline: 1 },
  });
  const later = await stage(server, { ...BEN_FIRST, names: ['Ann', 'Dev'] });
  const live = await stage(server, { ...EASY_WIN, names: ['Ann', 'Eve'] });
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
    });
  const ann = await device(server.url, { ...SMALL, prepare });
  for (const table of [live, urgent, easy, later]) await sitAt(ann, table.linkFor(0));
  await ann.page.clock.install({ time: Date.now() - 31 * DAY });
  await ann.goto(server.url);
  await expect(ann.page).toHaveTitle('(2) Kings Corner');
  await expect(ann.text('Your turn in 2 games')).toBeVisible();
  await expect(ann.page.locator('.next-turn')).toContainText(/With Cleo.*24 hours left/);

  await playRemotely(later, 1, 'end');
  await setHidden(ann, true);
  await ann.page.clock.runFor(60_000);
  await expect(ann.page).toHaveTitle('(3) Kings Corner');
  await setHidden(ann, false);

  await ann.tap(ann.page.getByRole('link', { name: 'Take your turn' }));
  await expect(ann.myTurn).toBeVisible();
  await ann.play('KH>NE');
  await ann.press('End turn', 'End turn anyway');
  await expect(ann.page).toHaveTitle(/^\(2\) /);
  expect(await ann.page.evaluate(() => window.badge)).toBe(2);
  await expectAccessible(ann);
  await ann.tap(ann.page.getByRole('link', { name: 'Next game' }));
  await expect(ann.page).not.toHaveURL(urgent.invite);
  await expect(ann.myTurn).toBeVisible();
});

test('a table sleeps after three deadlines, and offers a stand-in after a week', async ({
  server,
  device,
}) => {
  const table = await stage(server, { ...SLOW, settings: { slow: true, deadline: 1 } });
  for (let steps = 0; steps < 6; steps += 1) {
    server.clock.advance(steps % 2 ? 6 * HOUR : 18 * HOUR);
    await server.rooms.runDue(table.code);
  }
  const ann = await device(table.linkFor(0), SMALL);
  await ann.press('Skip');
  await expect(ann.text('Time ran out on 2 of your turns.')).toBeVisible();
  await ann.press('Hide this');
  await expect(ann.text('the table is asleep')).toBeVisible();
  server.clock.advance(7 * DAY);
  await letTimePass(server, ann.text('Ben has not played for a week.'));
  await expect(ann.button('Let the computer stand in')).toBeVisible();
});

async function missDeadline(server, table) {
  for (const hours of [18, 6]) {
    server.clock.advance(hours * HOUR);
    await server.rooms.runDue(table.code);
  }
}

test('a time-out in a round that ended is replayed, and told with its result', async ({
  server,
  device,
}) => {
  const settings = { slow: true, deadline: 1 };
  const table = await stage(server, { ...BEN_FIRST, dealer: 1, settings });
  await missDeadline(server, table);
  await playRemotely(table, 1, 'KH>NE 8C>N W>N 2D>W');
  await untilEmpty(server);
  server.clock.advance(HOUR);
  await server.rooms.runDue(table.code);
  const ann = await device(table.linkFor(0), SMALL);
  await expect(ann.prompt).toContainText('While you were away:');
  await step(ann);
  await expect(ann.prompt).toContainText('Time ran out for you.');
  await ann.press('Skip');
  await expect(ann.text('Time ran out, so your turn was ended for you.')).toBeVisible();
  await ann.press('Continue');
  await expect(ann.text('Round 2')).toBeVisible();
  await expect(ann.text('Time ran out')).toBeHidden();
});

test('in Easy view, news is told once, and neither it nor Notify me hides Tell them', async ({
  server,
  device,
  push,
}) => {
  const table = await stage(server, { ...SLOW, settings: { slow: true, deadline: 1 } });
  await missDeadline(server, table);
  await playRemotely(table, 1, 'end');
  const ann = await device(table.linkFor(0), {
    ...SMALL,
    ...holding(server, 'preferences', { easy: true }),
    serviceWorkers: 'allow',
    prepare: (context) => withOwnPushService(context, push, []),
  });
  await ann.press('Skip');
  await expect(ann.text('Time ran out, so')).toBeVisible();

  const remote = await table.remote(0);
  const kept = async () => (await remote.snapshot()).room;
  await expect.poll(kept).toMatchObject({ told: { timer: 1 }, watched: { round: 1 } });
  const laptop = await device(table.linkFor(0));
  await expect(laptop.myTurn).toBeVisible();
  await expect(laptop.text('Time ran out, so')).toBeHidden();
  await ann.press('End turn', 'End turn anyway');
  await letTimePass(server, ann.button('Tell them'));
  await expect(ann.button('Notify me')).toBeVisible();
  expect(await smallText(ann)).toEqual([]);
});

test('whoever ends a game can tell the others, and start the rematch', async ({
  server,
  device,
}) => {
  const table = await stage(server, { ...BEN_FIRST, rules: { rounds: 1 } });
  const ben = await device(table.linkFor(1).replace('127.0.0.1', PLAIN_HOST), SMALL);
  await ben.play('KH>NE 8C>N W>N 2D>W');
  await expect(ben.button('Rematch')).toBeVisible();
  await ben.press('Tell them');
  await expect(ben.page.getByLabel('Send this to Ann')).toHaveValue(/^The game is over/);
  await ben.press('Close', 'Rematch');
  await expect(ben.hand).toBeVisible();
});

test('two on one phone come back in a new tab, and each is told their own news', async ({
  server,
  device,
}) => {
  const table = await stage(server, { ...BEN_FIRST, settings: { slow: true, deadline: 1 } });
  const phone = await device(server.url, SMALL);
  for (const seat of [1, 0]) {
    await sitAt(phone, table.linkFor(seat));
    await phone.goto(server.url);
  }
  await untilEmpty(server);
  await missDeadline(server, table);
  await playRemotely(table, 0, 'end');
  await untilEmpty(server);
  await phone.goto(table.invite);
  await phone.press('Pass to Ben');
  await expect(phone.button('Show my cards')).toBeVisible();
  await expect(phone.hand).toBeHidden();
  await expect(phone.text('Time ran out, so')).toBeHidden();
  await phone.press('Show my cards', 'Skip');
  await expect(phone.text('Time ran out, so')).toBeVisible();
  await phone.press('End turn', 'End turn anyway');
  await expect(phone.text('Pass to Ann')).toBeVisible();
  await phone.press('Show my cards', 'Skip');
  await expect(phone.myTurn).toBeVisible();
  await expect(phone.text('Time ran out, so')).toBeHidden();
});

/** Gives the page a subscription at the tests' own service, so that no real one is asked. */
async function withOwnPushService(context, push, inboxes) {
  await context.exposeFunction('subscribeAt', (key) => {
    if (inboxes.length === 0) inboxes.push(push.subscribe(key));
    return inboxes[0].subscription;
  });
  await context.addInitScript(() => {
    Object.defineProperty(Notification, 'permission', {
      get: () => localStorage.asked ?? 'default',
    });
    Notification.requestPermission = async () =>
      Object.assign(localStorage, { asked: 'granted' }).asked;
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      const { endpoint, keys } = await window.subscribeAt(applicationServerKey);
      const text = (name) => atob(keys[name].replaceAll('-', '+').replaceAll('_', '/'));
      return {
        endpoint,
        getKey: (name) => Uint8Array.from(text(name), (one) => one.charCodeAt(0)),
      };
    };
  });
}

test('a notification is offered, sent while the page is hidden, shown and opened', async ({
  server,
  device,
  push,
}) => {
  const table = await stage(server, BEN_FIRST);
  const inboxes = [];
  const prepare = (context) => withOwnPushService(context, push, inboxes);
  const ann = await device(table.linkFor(0), { ...SMALL, serviceWorkers: 'allow', prepare });
  await expect(ann.button('Notify me')).toBeVisible();
  await ann.press('Notify me');
  await expect(ann.button('Notify me')).toBeHidden();
  await setHidden(ann, true);
  await untilEmpty(server);
  await playRemotely(table, 1, 'end');
  await expect.poll(() => inboxes[0].requests).toHaveLength(1);

  // The headless shell has nowhere to show one, so the worker's calls are noted.
  const [worker] = ann.page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.calls = [];
    const note = async (...args) => void self.calls.push(args);
    registration.showNotification = navigator.setAppBadge = clients.openWindow = note;
    registration.getNotifications = async ({ tag }) => [{ close: () => note('closed', tag) }];
    WindowClient.prototype.focus = () => note('focused');
  });
  const fire = (type, data) =>
    worker.evaluate(
      ([type, data]) =>
        new Promise((waitUntil) => {
          const fields = { data: { json: () => data }, notification: { tag: data, close() {} } };
          dispatchEvent(Object.assign(new Event(type), { ...fields, waitUntil }));
        }),
      [type, data],
    );
  await fire('push', inboxes[0].requests[0].message);
  await ann.goto(`${table.invite}?lang=fr`);
  await fire('notificationclick', table.code);
  await ann.goto(server.url);
  await fire('notificationclick', table.code);
  expect(await worker.evaluate(() => self.calls)).toMatchObject([
    ['closed', table.code],
    ['Ann’s table', { body: 'It’s your turn.', tag: table.code, renotify: true }],
    [1],
    ['focused'],
    [table.invite],
  ]);

  await ann.tap(ann.page.getByRole('banner').getByRole('button'));
  const toggle = ann.page.getByLabel('Notifications');
  await expect(toggle).toBeChecked();
  const ended = ann.page.waitForResponse((answer) => answer.url().endsWith('/unsubscribe'));
  await Promise.all([ended, toggle.uncheck()]);
  await ann.goto(table.invite);
  await ann.press('Skip');
  await ann.takeTurn();
  await letTimePass(server, ann.button('Tell them'));
  await ann.goto(server.url);
  await untilEmpty(server);
  await playRemotely(table, 1, 'end');
  await untilEmpty(server);
  expect(inboxes[0].requests).toHaveLength(1);
});

test('notifications outlast a subscription that lapses, and one that the browser loses', async ({
  server,
  device,
  push,
}) => {
  const table = await stage(server, BEN_FIRST);
  const inboxes = [];
  const prepare = (context) => withOwnPushService(context, push, inboxes);
  const ann = await device(table.linkFor(0), { ...SMALL, serviceWorkers: 'allow', prepare });
  await ann.press('Notify me');
  await expect(ann.button('Notify me')).toBeHidden();
  const lapsed = inboxes.pop();
  lapsed.answers.push([410]);
  await ann.goto(server.url);
  await untilEmpty(server);
  await playRemotely(table, 1, 'end');
  await expect.poll(() => lapsed.requests).toHaveLength(1);
  await untilEmpty(server);

  const renewed = ann.page.waitForResponse((answer) => answer.url().endsWith('/subscribe'));
  await ann.goto(table.invite);
  expect((await renewed).ok()).toBe(true);
  await ann.press('Skip');
  await ann.takeTurn();
  await letTimePass(server, ann.button('Tell them'));
  await ann.goto(server.url);
  await untilEmpty(server);

  const latest = push.subscribe(lapsed.serverKey);
  const [worker] = ann.page.context().serviceWorkers();
  await worker.evaluate(({ endpoint, keys }) => {
    const getKey = (name) => Uint8Array.fromBase64(keys[name], { alphabet: 'base64url' });
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ endpoint, getKey });
    return new Promise((waitUntil) => {
      dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil }));
    });
  }, latest.subscription);
  await playRemotely(table, 1, 'end');
  await expect.poll(() => latest.requests).toHaveLength(1);
});

test('an iPhone is told of the Home Screen step', async ({ server, device }) => {
  const table = await stage(server, BEN_FIRST);
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.standalone = false;
      delete window.PushManager;
    });
  const ann = await device(table.linkFor(0), { ...SMALL, prepare });
  await ann.press('Notify me');
  await expect(ann.dialog).toContainText('Add to Home Screen');
  await expectAccessible(ann);
  await ann.press('Close', 'No, thanks');
  await expect(ann.button('Notify me')).toBeHidden();
});

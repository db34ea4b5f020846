// The service worker, and games that outlast their server.
import { loadLanguage } from '@kings-corner/messages';
import { PLAIN_HOST } from './support/chromium.ts';
import { test as base, expect, PHONE } from './support/fixtures.ts';
import { frontProxy } from './support/front-proxy.ts';
import {
  cardsShown,
  letComputersPlay,
  playToTheEnd,
  steered,
  untilStored,
} from './support/own-games.ts';

const INSTALLED = { ...PHONE, serviceWorkers: 'allow', prepare: steered() };

const test = base.extend({
  front: async ({ server }, use) => {
    const front = await frontProxy(server);
    await use(front);
    front.stop();
  },
});

/** Playwright's switch does not reach a service worker, so the server goes too. */
async function goOffline({ page }, server) {
  await server.stop();
  await page.context().setOffline(true);
}

test('a whole game is played with the network off, across a reload, and reviewed', async ({
  server,
  device,
}) => {
  const me = await device(server.url, INSTALLED);
  await expect(me.text('Ready to play offline')).toBeVisible();
  await goOffline(me, server);
  await me.reload();
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  await me.takeTurn();
  await letComputersPlay(me, me.myTurn);
  const before = await cardsShown(me);
  await me.reload();
  await expect.poll(() => cardsShown(me)).toEqual(before);
  await playToTheEnd(me);
  await me.press('Review this round');
  await expect(me.dialog.locator('[data-place="N"]')).toBeVisible();
  for (const path of ['play/lesson', 'play/today']) {
    await me.goto(`${server.url}/${path}`);
    await expect(me.myTurn).toBeVisible();
  }
});

test.describe('under a sub-path, with a password', () => {
  test.use({ env: { PUBLIC_URL: 'https://games.example/kings', CREATE_PASSWORD: 'open sesame' } });

  test('seven Hard computers play offline with two packs', async ({ server, device }) => {
    const me = await device(`${server.url}/kings/`, INSTALLED);
    await untilStored(me);
    await goOffline(me, server);
    await me.reload();
    await me.press('Choose computers and rules');
    await me.page.getByLabel('Hard').check();
    await me.press(...Array(6).fill('Add a computer player'), 'Deal');
    await expect(me.place('N')).toBeAttached();
    const faces = await me.page
      .getByRole('list', { name: 'Players' })
      .locator('[data-badge]')
      .evaluateAll((avatars) => avatars.map(({ dataset }) => dataset.face));
    expect(new Set(faces).size).toBe(7);
    await expect(me.page).toHaveURL(`${server.url}/kings/play/computer`);

    const weights = me.page.waitForResponse('**/assets/learned-*.js');
    await me.reload();
    await letComputersPlay(me, me.myTurn);
    await me.takeTurn();
    await letComputersPlay(me, me.myTurn.or(me.roundOver));
    expect((await weights).ok()).toBe(true);
    await me.press('Menu', 'How to play');
    await expect(me.dialog).toContainText(/two packs/i);
  });
});

for (const [trouble, answer] of [
  ['cannot be fetched', (route) => route.abort()],
  ['never arrive', () => {}],
]) {
  test(`a game against Clever goes on if its weights ${trouble}`, async ({ server, device }) => {
    let requests = 0;
    const also = (context) =>
      context.route('**/assets/learned-*.js', (route) => {
        requests += 1;
        return answer(route);
      });
    const me = await device(server.url, { ...PHONE, prepare: steered({ also }) });
    await me.press('Choose computers and rules');
    await me.page.getByLabel('Clever').check();
    expect(requests).toBe(0);
    await me.press('Deal');
    await letComputersPlay(me, me.myTurn);
    await me.takeTurn();
    await expect(me.myTurn).toBeHidden();
    await letComputersPlay(me, me.myTurn.or(me.roundOver));
    expect(requests).toBeGreaterThan(0);
  });
}

test('a hosted table that is opened offline says so, and leads home', async ({
  server,
  device,
}) => {
  const me = await device(server.url, INSTALLED);
  await untilStored(me);
  await me.enter('Ann', 'Create table');
  await goOffline(me, server);
  await me.reload();
  await expect(me.text('This device is offline')).toBeVisible();
  await me.tap(me.page.getByRole('main').getByRole('link'));
  await me.press('Play with friends', 'Create table');
  await expect(me.text('The server cannot be reached')).toBeVisible();
  await expect(me.button('Create table')).toBeDisabled();
});

test('no request under api/ passes through the service worker', async ({ server, device }) => {
  const me = await device(server.url, INSTALLED);
  await untilStored(me);
  const answers = [];
  me.page.on('response', (answer) => answers.push(answer));
  await me.reload();
  await me.enter('Ann', 'Create table');
  await me.press('Menu', 'Results and standings');
  await expect(me.text('No game has been finished')).toBeVisible();
  await me.goto(me.page.url().replace('/t/', '/api/tables/').concat('/history'));
  const byWorker = (pattern) =>
    new Set(answers.filter((one) => pattern.test(one.url())).map((one) => one.fromServiceWorker()));
  expect([...byWorker(/\/assets\/index-/)]).toEqual([true]);
  expect([...byWorker(/\/api\//)]).toEqual([false]);
});

test('the language in use is there offline', async ({ server, device }) => {
  const { t } = await loadLanguage('en-XA');
  const me = await device(server.url, { ...INSTALLED, locale: 'en-XA' });
  await untilStored(me);
  await goOffline(me, server);
  await me.reload();
  await me.press(t('home.learn'));
  await expect(me.text(t('lesson.pile'))).toBeVisible();
});

test('on plain http, a game that has loaded outlasts its server', async ({ server, device }) => {
  const me = await device(`http://${PLAIN_HOST}:${server.port}/`, INSTALLED);
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  await me.page.waitForLoadState('networkidle');
  await goOffline(me, server);
  await me.press('Hint');
  await expect(me.page.locator('[data-fit]').or(me.text('End your turn'))).toBeVisible();
  await playToTheEnd(me);
  await me.press('Review this round');
  await expect(me.dialog.locator('[data-place="N"]')).toBeVisible();
  await me.press('Close', 'Rematch');
  await expect(me.roundOver).toBeHidden();
});

test('a new release interrupts no game, and is the one that opens next', async ({
  front,
  device,
}) => {
  const me = await device(front.url, INSTALLED);
  await untilStored(me);
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  await me.page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => (window.wasHandedOver = true);
  });

  front.isUpgraded = true;
  const tab = await me.newTab(front.url);
  await expect(tab.button('Play with pals')).toBeVisible();
  await expect.poll(() => me.page.evaluate(() => window.wasHandedOver)).toBe(true);
  await me.takeTurn();
  await letComputersPlay(me, me.myTurn);
  const shown = await cardsShown(me);
  // A screen that the old page has yet to fetch, and that the server no longer has.
  await me.press('Menu', 'Stop or leave');
  await me.tap(me.page.getByRole('link', { name: 'Home page' }));
  await me.tap(me.page.getByRole('link', { name: 'Open a saved game' }));
  await expect(me.page.locator('input[type="file"]')).toBeAttached();
  expect(await me.page.evaluate(() => window.wasHandedOver)).toBe(true);

  await goOffline(me, front);
  await tab.reload();
  await expect(tab.button('Play with pals')).toBeVisible();
  await tab.press('Play the computer');
  await expect.poll(() => cardsShown(tab)).toEqual(shown);
});

test('a stored page hides no sign-in, and stands in for a server that is down or slow', async ({
  front,
  browser,
}) => {
  // Not a `device`, which would take the proxy's refusals on the console for faults.
  const context = await browser.newContext();
  const page = await context.newPage();
  const home = page.getByRole('button', { name: 'Play the computer' });
  await page.goto(front.url);
  await untilStored({ page });

  const signIn = (status) => (_, response) =>
    response.writeHead(status, { 'Content-Type': 'text/html' }).end(`<h1>Sign in ${status}</h1>`);
  const redirect = (request, response) =>
    request.url === '/login'
      ? signIn(200)(request, response)
      : response.writeHead(302, { Location: '/login' }).end();
  for (const answer of [signIn(200), signIn(401), signIn(403), redirect]) {
    front.answer = answer;
    await page.goto(`${front.url}/play/computer`);
    await expect(page.getByRole('heading')).toHaveText(/Sign in/);
  }

  const badGateway = (_, response) => response.writeHead(502).end();
  const silence = () => {};
  for (const answer of [badGateway, silence]) {
    front.answer = answer;
    await page.goto(front.url);
    await expect(home).toBeVisible();
  }
  await context.close();
});

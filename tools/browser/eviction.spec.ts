// A browser, or a server, that is not as the page left it.
import { DAY_MS } from '@kings-corner/protocol';
import { localServer } from '../../apps/server/test/support/local-server.ts';
import { BUILD } from './support/build.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { frontProxy } from './support/front-proxy.ts';
import { cardsShown, letComputersPlay, steered, untilStored } from './support/own-games.ts';

const INSTALLED = { ...PHONE, serviceWorkers: 'allow' };
const STORES = ['local_storage', 'indexeddb', 'cache_storage', 'service_workers', 'cookies'];

async function evict({ page }, storageTypes) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes });
  if (storageTypes !== 'cache_storage') return;
  // In Chromium, a worker that was writing can store nothing more until it has been stopped.
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
}

/** Watching is safer than reading: Playwright's own read can hang on a database that is being deleted. */
function noteNextWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    this.transaction.addEventListener('complete', () => {
      window.hasWritten = true;
    });
    return put.apply(this, args);
  };
}

function comeBack({ page }) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

async function allStored({ page }) {
  const inPage = await page.evaluate(async () => ({
    local: { ...localStorage },
    hasPage: Boolean(await caches.match(document.baseURI, { ignoreVary: true })),
    worker: (await navigator.serviceWorker.getRegistration())?.active?.state,
  }));
  return { ...inPage, cookies: (await page.context().cookies()).length };
}

for (const kind of ['computer', 'today']) {
  test(`play/${kind} goes on when the site’s data is cleared`, async ({ server, device }) => {
    const me = await device(`${server.url}/play/${kind}`, { ...PHONE, prepare: steered() });
    await letComputersPlay(me, me.myTurn);
    await me.takeTurn();
    await expect(me.myTurn).toBeHidden();
    await evict(me, 'all');
    await letComputersPlay(me, me.myTurn);
    await expect(me.page.getByRole('log')).toContainText('You drew the');
    await evict(me, 'indexeddb');
    await me.takeTurn();
    await expect(me.myTurn).toBeHidden();
    await letComputersPlay(me, me.myTurn);
    const shown = await cardsShown(me);
    await me.reload();
    await expect.poll(() => cardsShown(me)).toEqual(shown);
  });
}

test('pass and play is stored again with no move, and a game that went unseen is said', async ({
  server,
  device,
}) => {
  const me = await device(server.url, PHONE);
  await me.press('Pass and play', 'Deal', 'Show my cards');
  await expect(me.myTurn).toBeVisible();
  const shown = await cardsShown(me);
  await me.page.evaluate(noteNextWrite);
  await evict(me, 'all');
  await me.page.waitForFunction(() => window.hasWritten);
  await me.reload();
  await me.press('Show my cards');
  await expect.poll(() => cardsShown(me)).toEqual(shown);

  await me.goto(`${server.url}/healthz`);
  await evict(me, 'indexeddb');
  await me.page.goBack();
  await me.press('Show my cards');
  await expect(me.text('could not be read')).toBeVisible();
});

test('a hosted table stores again whatever is evicted, and keeps its seat', async ({
  server,
  device,
}) => {
  const me = await device(server.url, INSTALLED);
  await untilStored(me);
  await me.enter('Ann', 'Create table');
  await me.press('Add a computer player', 'Start game');
  await expect(me.hand).toBeVisible();
  await expect.poll(() => allStored(me)).toMatchObject({ cookies: 1, worker: 'activated' });
  const before = await allStored(me);
  for (const store of [...STORES, 'all']) {
    await evict(me, store);
    // A page is not told that its cookie, caches or worker have gone.
    if (store !== 'local_storage' && store !== 'all') await comeBack(me);
    await expect.poll(() => allStored(me), store).toEqual(before);
  }
  await expect((await me.newTab(me.page.url())).hand).toBeVisible();
});

test('the page opens while its worker’s caches do not answer', async ({ server, device }) => {
  const me = await device(server.url, INSTALLED);
  await untilStored(me);
  const [worker] = me.page.context().serviceWorkers();
  await worker.evaluate(() => {
    caches.match = () => new Promise(() => {});
  });
  await me.reload();
  await me.press('Pass and play', 'Deal', 'Show my cards');
  await expect(me.myTurn).toBeVisible();
});

test('a stored page follows the server’s settings, both ways', async ({
  server,
  dataDir,
  device,
}) => {
  const me = await device(server.url, INSTALLED);
  await untilStored(me);
  const password = me.page.locator('[type=password]');
  const restart = (env) =>
    localServer({ env: { ...env, PORT: String(server.port) }, dataDir, home: BUILD });
  await server.stop();
  await me.reload();
  await me.press('Play with friends');

  const strict = await restart({ CREATE_PASSWORD: 'sesame', PUBLIC_URL: 'https://games.example' });
  await me.enter('Ann', 'Create table', password);
  await password.fill('sesame');
  await me.press('Create table');
  const link = me.page.locator('input[readonly]');
  await expect(link).toHaveValue(/^https:\/\/games\.example\/t\//);
  const storedPage = () =>
    me.page.evaluate(async () =>
      (await caches.match(document.baseURI, { ignoreVary: true })).text(),
    );
  await expect.poll(storedPage).toContain('games.example');
  await strict.stop();

  const open = await restart({});
  await expect(link).toHaveValue(/^http:/);
  await me.page.goBack();
  await me.press('Play with friends');
  await expect(me.button('Create table')).toBeVisible();
  await expect(password).toBeHidden();
  await open.stop();
});

test('a page whose files an upgrade took away comes back in the same game', async ({
  server,
  device,
}) => {
  const front = await frontProxy(server);
  const expectedError = /status of 404|could not be fetched/;
  const me = await device(front.url, { ...PHONE, prepare: steered(), expectedError });
  await me.page.route('**/api/person/*', (route) => route.abort());
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  await me.press('Menu', 'Stop or leave');
  await me.tap(me.page.getByRole('link', { name: 'Home page' }));
  const savedGames = me.page.getByRole('link', { name: 'Open a saved game' });
  await expect(savedGames).toBeVisible();
  front.isUpgraded = true;
  await me.tap(savedGames);
  await expect(me.page.locator('input[type="file"]')).toBeAttached();
  front.stop();
});

test('a page whose first messages or styles failed to download starts once they can', async ({
  server,
  device,
}) => {
  const prepare = async (context) => {
    await steered()(context);
    await context.route(/door-language-en-|\.css$/, (route) => route.abort());
  };
  const me = await device(`${server.url}/play/today`, { ...PHONE, prepare });
  await me.page.context().unrouteAll();
  await letComputersPlay(me, me.myTurn);
});

for (const [language, timezoneId, timeZone] of [
  ['en-US@posix', 'UTC', 'Etc/Unknown'],
  ['C', 'Asia/Kolkata', '+05:30'],
]) {
  test(`dates work in the language ${language} and the zone ${timeZone}`, async ({
    server,
    device,
  }) => {
    const prepare = (context) =>
      context.addInitScript(
        ([language, timeZone]) => {
          Object.defineProperty(navigator, 'languages', { value: [language] });
          const { prototype } = Intl.DateTimeFormat;
          const { resolvedOptions } = prototype;
          prototype.resolvedOptions = function () {
            return { ...resolvedOptions.call(this), timeZone };
          };
        },
        [language, timeZone],
      );
    const me = await device(server.url, { timezoneId, prepare });
    await me.enter('Ann', 'Create table');
    await me.press('Plan a game');
    await me.dialog
      .getByLabel('Day')
      .fill(new Date(server.clock.now() + 3 * DAY_MS).toJSON().slice(0, 10));
    await me.press('Save');
    await expect(me.text(/7:00\sPM/)).toBeVisible();
  });
}

// Games that run in the page: against the computer, pass and play, the lesson and today's deal.
import RELEASED from './fixtures/storage-format-2.json' with { type: 'json' };
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import {
  cardsShown,
  holding,
  letComputersPlay,
  playRound,
  playToTheEnd,
  steered,
} from './support/own-games.ts';

const STEERED = { ...PHONE, prepare: steered() };

function preferring(server, preferences) {
  return { ...STEERED, ...holding(server, 'preferences', preferences) };
}

function expectGamesOnRecord({ page }, count) {
  return expect(page.locator('.record-strip')).toContainText(new RegExp(`of the last ${count}$`));
}

test('one press deals classic rules, whatever was last hosted, and leaves no table', async ({
  server,
  device,
}) => {
  const lastRules = { preset: 'classic', handSize: 5 };
  const me = await device(server.url, preferring(server, { name: 'Ann', lastRules }));
  await me.press('Play the computer');
  await expect(me.hand.getByRole('button')).toHaveCount(7);
  await me.page.goBack();
  await expect(me.button('Play the computer')).toHaveAccessibleDescription('Back to round 1');
  await expect(me.page.locator('.your-tables, .next-turn')).toHaveCount(0);

  await me.press('Choose computers and rules');
  await me.page.getByLabel('Easy').check();
  await me.page.getByLabel('Two teams').check();
  await expect(me.dialog).toContainText('Duchess, your partner');
  await expect(me.dialog).toContainText('This ends the game under way');
  await expectAccessible(me);
  await me.press('Deal');
  await expect(me.page.locator('.score-line')).toContainText('Us');
});

test('two tabs share one game, whose result joins the record once', async ({ server, device }) => {
  const me = await device(server.url, preferring(server, { name: 'Ann' }));
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  const tab = await me.newTab(me.page.url());
  for (const mover of [tab, me]) {
    await expect(mover.myTurn).toBeVisible();
    await mover.takeTurn();
    await letComputersPlay(mover, mover.myTurn);
    const shown = await cardsShown(mover);
    await expect.poll(() => Promise.all([me, tab].map(cardsShown))).toEqual([shown, shown]);
  }

  // The server takes the result, and its answer is lost.
  const context = me.page.context();
  let taken = 0;
  await context.route('**/addGames', async (route) => {
    if ((await route.fetch()).ok()) taken += 1;
    await route.abort();
  });
  await playToTheEnd(me);
  await expect.poll(() => taken).toBeGreaterThan(0);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await tab.goto(server.url);
  await expect.poll(() => tab.page.evaluate(() => localStorage['kings-corner:results'])).toBe('[]');
  await tab.reload();
  await expectGamesOnRecord(tab, 1);
});

test('behind the curtain no hand is on the page, for eyes or for screen readers', async ({
  server,
  device,
}) => {
  const me = await device(server.url, STEERED);
  await me.press('Pass and play');
  await me.page.getByLabel('Player 1').fill('Ann');
  await me.page.getByLabel('Player 2').fill('Ben');
  await me.press('Deal');
  const curtain = me.page.getByRole('heading', { name: /^Pass to/ });
  const seen = new Map();

  async function expectNoHand() {
    await expect(curtain).toBeFocused();
    await expect(me.hand).toHaveCount(0);
    const html = await me.page.content();
    const secrets = [...seen.values()].flat(2);
    expect(secrets.filter((secret) => html.includes(secret))).toEqual([]);
  }

  for (let turn = 0; turn < 3; turn += 1) {
    await expectNoHand();
    const player = await curtain.textContent();
    await me.press('Show my cards');
    await expect(me.hand.locator(':focus')).toBeVisible();
    await expect(me.page.locator('.seat[data-side="own"]')).toContainText(player.slice(-3));
    await me.takeTurn(undefined, async () => {
      seen.set(
        player,
        await me.hand
          .getByRole('button')
          .evaluateAll((cards) => cards.map((card) => [card.ariaLabel, `"${card.dataset.card}"`])),
      );
      await me.press('End turn');
    });
    await expect(curtain).not.toHaveText(player);
    await expect(me.page.getByRole('log')).not.toContainText('drew the');
  }
  expect([...seen.keys()].sort()).toEqual(['Pass to Ann', 'Pass to Ben']);
  await expectAccessible(me);
  await me.press('Show my cards');
  await me.reload();
  await expectNoHand();
});

const BROKEN_STORAGE = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  },
};

for (const [state, script] of Object.entries(BROKEN_STORAGE)) {
  test(`storage that is ${state} is said, and play goes on`, async ({ server, device }) => {
    const prepare = steered({ also: (context) => context.addInitScript(script) });
    const me = await device(server.url, { ...PHONE, prepare });
    await me.press('Play the computer');
    await expect(me.text('This browser is not saving')).toBeVisible();
    await me.press('Close');
    await letComputersPlay(me, me.myTurn);
    await me.takeTurn();
    await letComputersPlay(me, me.myTurn);
    await expect(me.page.getByRole('log')).toContainText('You drew the');
    await expect(me.text('This browser is not saving')).toBeHidden();
  });
}

test('storage that fails for a moment does not cost the saved game', async ({ server, device }) => {
  const me = await device(`${server.url}/play/computer`, STEERED);
  await letComputersPlay(me, me.myTurn);
  await expect(me.hand).toBeVisible();
  const saved = await cardsShown(me);
  await me.page.addInitScript(() => {
    if (sessionStorage.hasFailed) return;
    const { open } = indexedDB;
    indexedDB.open = () => {
      sessionStorage.hasFailed = true;
      indexedDB.open = open;
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await me.reload();
  await letComputersPlay(me, me.myTurn);
  await me.takeTurn();
  await letComputersPlay(me, me.myTurn);
  await expect(me.text('This browser is not saving')).toBeVisible();
  await me.reload();
  await expect.poll(() => cardsShown(me)).toEqual(saved);
});

test('a damaged game is said, and one from a later release is left alone', async ({
  server,
  device,
}) => {
  const me = await device(`${server.url}/play/today`, STEERED);
  const savedGames = (method, ...values) =>
    me.page.evaluate(
      async ([name, args]) => {
        const answer = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await answer(indexedDB.open('kings-corner'));
        return answer(
          database
            .transaction('games', 'readwrite')
            .objectStore('games')
            [name](...args),
        );
      },
      [method, values],
    );
  await expect(me.myTurn).toBeVisible();
  await savedGames('put', { format: 2, game: 'scribble' }, 'today');
  await me.reload();
  await expect(me.text('could not be read')).toBeVisible();
  await savedGames('put', { format: 99 }, 'today');
  await me.reload();
  await expect(me.text('not saving')).toBeVisible();
  await me.takeTurn();
  expect(await savedGames('get', 'today')).toEqual({ format: 99 });
});

test('the lesson is won by touching only what the finger points at', async ({ server, device }) => {
  const me = await device(server.url, STEERED);
  await me.press('Learn in one minute');
  await me.play('KS>NE');
  await expect(me.text('Do this one first')).toBeVisible();
  await me.expectPile('NE', '');
  await expectAccessible(me);

  const pointedAt = () =>
    me.page.waitForFunction(() =>
      [...document.querySelectorAll('button, .place-ring')]
        .find((one) => getComputedStyle(one, '::after').backgroundImage.includes('svg'))
        ?.closest('button'),
    );
  const progress = me.page.getByRole('progressbar');
  for (const [step, touches] of [2, 2, 2, 2, 1, 2, 2].entries()) {
    await letComputersPlay(me, me.myTurn);
    await expect(progress).toHaveAttribute('aria-valuenow', String(step));
    // After the computer's turn, which is shown only once it is saved.
    if (step === 5) await me.reload();
    await expect(me.myTurn).toBeVisible();
    for (let touch = 0; touch < touches; touch += 1) await (await pointedAt()).tap();
    await expect(progress).toHaveAttribute('aria-valuenow', String(step + 1));
  }
  await expect(me.text('Now you know how to play')).toBeVisible();
  await me.press('Play the computer');
  await expect(me.hand.getByRole('button')).toHaveCount(7);
});

test('today’s deal goes by the local date, with another try, a streak and a result to share', async ({
  server,
  device,
}) => {
  const at = (time, timezoneId) => ({ ...PHONE, timezoneId, prepare: steered({ time }) });
  const days = { '2027-03-09': { attempts: 1, best: { attempt: 1, won: true, cardsLeft: 0 } } };
  const me = await device(server.url, {
    ...at('2027-03-09T12:00Z', 'Pacific/Auckland'),
    ...holding(server, 'days', days),
  });
  await expect(me.button('Today’s deal')).toHaveAccessibleDescription(/1 day running/);
  const other = await device(`${server.url}/play/today`, at('2027-03-11T06:00Z', 'America/Denver'));
  await me.press('Today’s deal');
  await expect(me.myTurn).toBeVisible();
  await expect(other.myTurn).toBeVisible();
  const dealt = await cardsShown(me);
  expect(await cardsShown(other)).toEqual(dealt);

  await playRound(me);
  await expect(me.text('2 days running')).toBeVisible();
  await me.press('Share');
  await expect(me.page.getByLabel('Your result', { exact: true })).toHaveValue(
    /^Kings Corner · March 10, 2027\n(🟥\nLost with \d+ cards? left|👑\nWon on the first try)\n2 days running$/,
  );
  await me.press('Close', 'Try again');
  await expect.poll(() => cardsShown(me)).toEqual(dealt);
  await expect(me.button('Share')).toBeVisible();

  await me.page.clock.setSystemTime('2027-03-10T12:00Z');
  await me.reload();
  await expect(me.myTurn).toBeVisible();
  expect(await cardsShown(me)).not.toEqual(dealt);
  await me.goto(server.url);
  await expect(me.button('Today’s deal')).toHaveAccessibleDescription(/2 days running/);

  await me.page.clock.setSystemTime('2027-03-12T12:00Z');
  await me.goto(server.url);
  await expect(me.button('Today’s deal')).toHaveAccessibleDescription(
    'The same cards for everyone',
  );
  await expect(me.text('Your streak is only on this device')).toBeVisible();
  await expectAccessible(me);
  await me.press('Add your name');
  await me.page.getByLabel('Your name').fill('Ann');
  const sent = me.page.waitForResponse('**/addDays');
  await me.press('Save');
  await sent;

  await me.tap(me.page.locator('.person-button'));
  await me.press('Forget me');
  await me.tap(me.dialog.getByRole('button', { name: /^Forget/ }));
  await expect(me.page.locator('[data-visit="first"]')).toBeVisible();
  expect(await me.page.evaluate(() => localStorage['kings-corner:days'])).toBe('{}');
});

test('an iPhone’s Home Screen app opens as the same person, or asks for a code', async ({
  server,
  device,
}) => {
  const safari = await device(server.url, PHONE);
  await safari.enter('Ann', 'Create table');
  await expect.poll(() => safari.page.context().cookies()).toHaveLength(1);
  const prepare = (context) =>
    context.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const storageState = { cookies: await safari.page.context().cookies(), origins: [] };

  const withCookie = await device(server.url, { ...PHONE, prepare, storageState });
  await expect(withCookie.page.locator('.your-tables')).toContainText('Ann');
  await expect(withCookie.dialog).toBeHidden();

  const without = await device(server.url, { ...PHONE, prepare });
  await without.press('Enter a code');
  await expect(without.dialog.getByRole('textbox')).toBeVisible();
});

test('what release 1.1 stored opens whole: a game, its choices, a streak and an unsent result', async ({
  server,
  device,
}) => {
  const { cards, ...areas } = RELEASED;
  const me = await device(server.url, {
    ...PHONE,
    timezoneId: 'UTC',
    prepare: (context) => context.clock.install({ time: '2027-03-10T13:00Z' }),
    storageState: { cookies: [], origins: [{ origin: server.url, ...areas }] },
  });
  await expect(me.button('Today’s deal')).toHaveAccessibleDescription(/1 day running/);
  await expect(me.text('1 game is waiting for your record')).toBeVisible();
  await me.press('Choose computers and rules');
  await expect(me.page.getByLabel('Two teams')).toBeChecked();
  await me.press('Close', 'Play the computer');
  await expect(me.myTurn).toBeVisible();
  expect(await cardsShown(me)).toEqual(cards);

  // The result was played with no name.
  await me.page.goBack();
  await me.press('Add your name');
  await me.page.getByLabel('Your name').fill('Ann');
  await me.press('Save');
  await me.tap(me.page.locator('.record-strip button'));
  await expect(me.page.locator('.past-game')).toContainText('Ann');
  await expect(me.page.locator('.past-game')).not.toContainText('Player');
});

test('a daily round that a tab of release 1.1 could not note joins the streak the next day', async ({
  server,
  device,
}) => {
  // Once a newer page has written to localStorage, 1.1 saves only to IndexedDB.
  const localStorage = [{ name: 'kings-corner:format', value: '3' }];
  const origins = [{ origin: server.url, localStorage, indexedDB: RELEASED.indexedDB }];
  const me = await device(server.url, {
    ...PHONE,
    timezoneId: 'UTC',
    prepare: steered({ time: '2027-03-11T13:00Z' }),
    storageState: { cookies: [], origins },
  });
  await me.press('Today’s deal');
  await letComputersPlay(me, me.myTurn);
  await me.page.goBack();
  await expect(me.button('Today’s deal')).toHaveAccessibleDescription(/1 day running/);
  await me.press('Past deals');
  await expect(me.dialog.getByRole('button', { name: /^March 10, 2027/ })).toHaveAccessibleName(
    /Lost with 3 cards left/,
  );
});

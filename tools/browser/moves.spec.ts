// What a move costs the page, in counts rather than in time.
import { centerOf } from './support/device.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN, FULL_HOUSE } from './support/positions.ts';

const TABLES = [
  ['a phone', EASY_WIN, PHONE, { card: '8C', to: 'N' }],
  [
    'a small phone with eight players',
    FULL_HOUSE,
    { ...PHONE, viewport: { width: 320, height: 568 } },
    { card: '4C', to: 'N' },
  ],
  [
    'a desktop with eight players',
    FULL_HOUSE,
    { viewport: { width: 1366, height: 800 }, hasTouch: true },
    { card: '4C', to: 'N' },
  ],
];

function frames(page, count = 4) {
  return page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame += 1) await new Promise(requestAnimationFrame);
  }, count);
}

/** Notes the places and seats whose nodes change. */
function watchNodes() {
  window.touched = new Set();
  for (const [index, element] of document.querySelectorAll('.seat').entries()) {
    element.dataset.name = `seat ${index}`;
  }
  for (const element of document.querySelectorAll('[data-place], .stock, .seat')) {
    const { place, name = 'stock' } = element.dataset;
    const changes = { attributes: true, characterData: true, childList: true, subtree: true };
    new MutationObserver(() => touched.add(place ?? name)).observe(element, changes);
  }
}

/** Counts React's commits, through the hook that its developer tools use. */
function countCommits(context) {
  return context.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => (window.commits += 1),
    };
  });
}

for (const [name, position, screen, { card, to }] of TABLES) {
  test(`on ${name}, a move touches its pile and its seat, and restyles little else`, async ({
    browser,
    sitDown,
  }) => {
    const { me } = await sitDown(position, screen);
    await me.tap(me.card(card));
    await expect(me.place(to)).toHaveAttribute('data-fit');
    const lit = await me.page
      .locator('[data-fit]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.place));
    const { x, y } = await centerOf(me.place(to));
    await me.page.evaluate(watchNodes);
    await frames(me.page);

    await browser.startTracing(me.page, { categories: ['devtools.timeline'] });
    await me.page.touchscreen.tap(x, y);
    await expect(me.page.getByRole('log')).toContainText('You played');
    await frames(me.page);
    const { traceEvents } = JSON.parse(await browser.stopTracing());

    const touched = await me.page.evaluate('[...touched]');
    expect(touched.filter((one) => !one.startsWith('seat')).sort()).toEqual(lit.sort());
    expect(touched.filter((one) => one.startsWith('seat'))).toHaveLength(1);
    const restyled = traceEvents
      .filter((event) => event.name === 'UpdateLayoutTree')
      .map(({ args }) => args.elementCount ?? 0);
    // A long hand's cards all grow as one leaves it.
    const inHand = await me.hand.locator('*').count();
    expect(Math.max(...restyled)).toBeGreaterThan(0);
    expect(Math.max(...restyled)).toBeLessThan(inHand + 40);
  });
}

test('neither the end of a round nor a deal restyles the whole table', async ({
  browser,
  sitDown,
}) => {
  const { me, remote } = await sitDown(EASY_WIN, PHONE);
  const host = await remote(0);
  const categories = ['disabled-by-default-devtools.timeline.invalidationTracking'];
  await browser.startTracing(me.page, { categories });
  await host.play('KH>NE 8C>N W>N 2D>W');
  await me.press('Next round');
  await host.send('deal', { round: 1 });
  await expect(me.hand).toBeVisible();
  await frames(me.page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents
    .filter(({ name }) => name === 'StyleRecalcInvalidationTracking')
    .map(({ args }) => args.data);
  expect(restyled.length).toBeGreaterThan(0);
  expect(restyled.filter((one) => one.subtree && /^(MAIN|BODY)/.test(one.nodeName))).toEqual([]);
});

test('a move is sent and drawn with no frame between, and its answer renders nothing', async ({
  sitDown,
}) => {
  const held = [];
  let isHolding = false;
  const prepare = async (context) => {
    await countCommits(context);
    await context.routeWebSocket(/socket\.io/, (page) => {
      page.connectToServer().onMessage((message) => {
        if (isHolding) held.push(() => page.send(message));
        else page.send(message);
      });
    });
  };
  const { me, others } = await sitDown(EASY_WIN, {
    ...PHONE,
    reducedMotion: 'no-preference',
    prepare,
  });
  const pending = () =>
    me.page.evaluate(() => JSON.stringify({ ...sessionStorage }).includes('8C>N'));
  await me.tap(me.card('8C'));
  await expect(me.place('N')).toHaveAttribute('data-fit');
  const { x, y } = await centerOf(me.place('N'));
  isHolding = true;
  // No frame is ever drawn, as on a phone that has fallen behind.
  await me.page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await me.touch('touchStart', { x, y });
  await me.expectPile('N', '9H 8C');
  await expect.poll(async () => (await others[1].snapshot()).play.piles.N).toBe('9H 8C');
  await expect(me.page.getByRole('log')).toContainText('You played');
  await expect(me.prompt).toContainText('Your turn');

  expect(await pending()).toBe(true);
  // Downloads, timers and work that React has put off also render, and are not the answer's doing.
  await me.page.waitForLoadState('networkidle');
  const before = await me.page.evaluate(async () => {
    for (let timer = setTimeout(() => {}); timer > 0; timer -= 1) clearTimeout(timer);
    // Not an idle callback, which Chromium may never run on a page that draws nothing.
    await scheduler.postTask(() => {}, { priority: 'background' });
    return window.commits;
  });
  expect(before).toBeGreaterThan(0);
  isHolding = false;
  for (const send of held) send();
  await expect.poll(pending).toBe(false);
  expect(await me.page.evaluate('commits')).toBe(before);
});

test('after a tap that changes nothing, the page makes no hit test a frame', async ({
  sitDown,
}) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  const { x, y } = await centerOf(me.prompt);
  await me.page.evaluate(() => {
    const { elementFromPoint } = document;
    window.hitTests = 0;
    document.elementFromPoint = (...point) => {
      window.hitTests += 1;
      return elementFromPoint.apply(document, point);
    };
  });
  await me.page.touchscreen.tap(x, y);
  await frames(me.page, 20);
  // Five as the finger lands, five as it lifts, and at most one look at a page still settling.
  expect(await me.page.evaluate('hitTests')).toBeLessThanOrEqual(15);
});

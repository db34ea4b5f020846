// Measures the page on a slow phone: Chromium with its CPU slowed four times, behind a slow link.
// Given another checkout that is built, it measures that one's page too, turn and turn about.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@kings-corner/rules';
import { chromium } from '@playwright/test';
import { localServer } from '../../apps/server/test/support/local-server.ts';
import { BUILD } from './support/build.ts';
import { launchOptions } from './support/chromium.ts';
import { centerOf, Device, PHONE } from './support/device.ts';
import { EASY_WIN } from './support/positions.ts';
import { slowLink } from './support/slow-link.ts';
import { stage } from './support/stage.ts';

const RUNS = Number(process.env.RUNS ?? 7);
/** How long a finger stays on the glass in a tap. */
const TAP_MS = 80;

/**
 * Notes when the Join button shows, and each long task. Of each tap on a place, it notes the first
 * frame after a card was set in motion, and the first after the pile was redrawn.
 */
const PROBE = `
  window.probe = { taps: [], longTasks: [] };
  // By a message, since Chromium holds timers back while a finger is down.
  const afterFrame = (note) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = note;
    requestAnimationFrame(() => port2.postMessage(null));
  };
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('button[type=submit]')) return;
    observer.disconnect();
    afterFrame(() => (probe.joinAt = performance.now()));
  }).observe(document, { childList: true, subtree: true });
  addEventListener('pointerdown', ({ target, timeStamp }) => {
    if (!target.closest('[data-fit]')) return;
    const tap = { landed: timeStamp };
    probe.taps.push(tap);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      Element.prototype.animate = animate;
      afterFrame(() => (tap.moving = performance.now()));
      return animate.apply(this, args);
    };
    new MutationObserver((_, observer) => {
      observer.disconnect();
      afterFrame(() => (tap.drawn = performance.now()));
    }).observe(target.closest('[data-fit]'), { childList: true, subtree: true });
  }, true);
`;

const browser = await chromium.launch(launchOptions());

/** Today's server, which speaks to the page of any release. */
async function serve(name, home) {
  const dataDir = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  const server = await localServer({ dataDir, home });
  const coldLink = await slowLink(server.port, { roundTripMs: 150, bitsPerSecond: 1_600_000 });
  const laggingLink = await slowLink(server.port, { roundTripMs: 300 });
  return { name, dataDir, server, coldLink, laggingLink, runs: [] };
}

async function slowPhone(server, link, url) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(PROBE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url.replace(server.url, link), { waitUntil: 'commit' });
  return new Device(page, true);
}

/** The longest task while something happens, or 0 if none passed 50 ms. */
async function longestTask({ page }, action) {
  const settle = () => page.waitForTimeout(1500);
  await settle();
  await page.evaluate('probe.longTasks = []');
  await action();
  await settle();
  return Math.max(0, ...(await page.evaluate('probe.longTasks')));
}

async function measureOnce({ server, coldLink, laggingLink }) {
  const table = await stage(server, { ...EASY_WIN, hands: ['KH 8C 2D 6S 5H', 'QS', 'JH', '6H'] });
  const guest = await slowPhone(server, coldLink, table.invite);
  await guest.page.waitForTimeout(3000);
  const join = await (await guest.page.waitForFunction('probe.joinAt')).jsonValue();
  await guest.page.close();

  const me = await slowPhone(server, laggingLink, table.linkFor(0));
  const host = await table.remote(0);
  await me.myTurn.waitFor();
  // Coordinates are found beforehand, since a locator's own work in the page would count.
  const gesture = async (source, place) => ({
    from: await centerOf(source),
    to: await centerOf(me.place(place)),
  });
  const king = await gesture(me.card('KH'), 'NE');
  const drag = await longestTask(me, async () => {
    await me.touch('touchStart', king.from);
    for (const share of range(20).map((step) => (step + 1) / 20)) {
      const [x, y] = ['x', 'y'].map(
        (axis) => king.from[axis] + (king.to[axis] - king.from[axis]) * share,
      );
      await me.touch('touchMove', { x, y });
    }
    await me.touch('touchEnd');
  });
  for (const [card, place] of [
    ['8C', 'N'],
    ['6S', 'W'],
    ['5H', 'W'],
  ]) {
    for (const point of Object.values(await gesture(me.card(card), place))) {
      await Promise.all([me.touch('touchStart', point), sleep(TAP_MS)]);
      await me.touch('touchEnd');
      await me.page.waitForTimeout(500);
    }
  }
  const taps = await me.page.evaluate('probe.taps');
  const fromTouch = taps.map(({ landed, moving }) => moving - landed);
  const redrawn = taps.map(({ landed, drawn }) => drawn - landed);
  await host.play('W>N 2D>W');
  await me.button('Next round').waitFor();
  const deal = await longestTask(me, () => host.send('deal', { round: 1 }));
  host.leave();
  await me.page.close();
  return { join, fromTouch, redrawn, drag, deal };
}

const [other] = process.argv.slice(2);
const builds = [await serve('This build', BUILD)];
if (other)
  builds.push(await serve('The other', resolve(process.env.INIT_CWD ?? '', other, 'dist')));

for (const run of range(RUNS)) {
  console.error(`Run ${run + 1} of ${RUNS}, with the machine's load at ${loadavg()[0].toFixed(1)}`);
  for (const build of builds) build.runs.push(await measureOnce(build));
}

/** Each build's median, with its least and most. */
function spread(key) {
  const cells = builds.map(({ name, runs }) => {
    const values = runs
      .flatMap((run) => run[key])
      .map(Math.round)
      .sort((a, b) => a - b);
    return [name, `${values[values.length >> 1]} (${values[0]}–${values.at(-1)})`];
  });
  return Object.fromEntries(cells);
}

console.table({
  'Invite link to the Join button, ms': spread('join'),
  'Finger landing to the card’s first frame, ms': spread('fromTouch'),
  'Finger landing to the table redrawn, ms': spread('redrawn'),
  'Longest task in a drag, ms (0: none over 50)': spread('drag'),
  'Longest task in a deal, ms (0: none over 50)': spread('deal'),
});

await browser.close();
for (const { server, dataDir } of builds) {
  await server.stop();
  rmSync(dataDir, { recursive: true });
}

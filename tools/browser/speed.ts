// Measures the page on a slow phone: Chromium with its CPU slowed four times, behind a slow link.
// Given another checkout that is built, it measures that one too, on its own server, in turn.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { PROTOCOL_VERSION } from '@kings-corner/protocol';
import { range } from '@kings-corner/rules';
import { chromium } from '@playwright/test';
import { io } from 'socket.io-client';
import { root } from '../../scripts/workspace.js';
import { AFTER_FRAME } from './support/after-frame.ts';
import { BUILD } from './support/build.ts';
import { launchOptions } from './support/chromium.ts';
import { centerOf, Device, PHONE } from './support/device.ts';
import { EASY_WIN } from './support/positions.ts';
import { measureScreens, SCREENS } from './support/screens.ts';
import { slowLink } from './support/slow-link.ts';

const RUNS = Number(process.env.RUNS ?? 7);
/** `door`, `play` or `screens`, to measure that part alone. */
const { ONLY } = process.env;
const isWanted = (part) => !ONLY || ONLY === part;
/** How long a finger stays on the glass in a tap. */
const TAP_MS = 80;

/** Types a name and presses Join in the first frame that shows it. Notes that, and being seated. */
const DOOR_PROBE = `
  ${AFTER_FRAME}
  const shown = (name) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const isNamed = (button) => (button.ariaLabel ?? button.textContent) === name;
      const button = [...document.querySelectorAll('button')].find(isNamed);
      if (!button) return;
      observer.disconnect();
      afterFrame(() => resolve(button));
    }).observe(document, { childList: true, subtree: true });
  });
  window.probe = shown('Join table').then(async (button) => {
    const join = performance.now();
    const menu = shown('Menu');
    button.form.querySelector('input').focus();
    document.execCommand('insertText', false, 'Ben');
    button.click();
    await menu;
    return { join, seated: performance.now() };
  });
`;

/** Notes each long task, and of each tap on a place the first frame after its pile was redrawn. */
const PLAY_PROBE = `
  window.probe = { taps: [], longTasks: [] };
  ${AFTER_FRAME}
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  addEventListener('pointerdown', ({ target, timeStamp }) => {
    if (!target.closest('[data-fit]')) return;
    const tap = { landed: timeStamp };
    probe.taps.push(tap);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      afterFrame(() => (tap.drawn = performance.now()));
    }).observe(target.closest('[data-fit]'), { childList: true, subtree: true });
  }, true);
`;

const browser = await chromium.launch(launchOptions());

async function serve(name, checkout, home = join(checkout, 'dist')) {
  const load = (file) => import(pathToFileURL(join(checkout, file)).href);
  const { localServer } = await load('apps/server/test/support/local-server.ts');
  const { stage } = await load('tools/browser/support/stage.ts');
  const dataDir = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  const server = await localServer({ dataDir, home, env: { LIMIT_SCALE: '1000' } });
  const coldLink = await slowLink(server.port, { roundTripMs: 150, bitsPerSecond: 1_600_000 });
  const laggingLink = await slowLink(server.port, { roundTripMs: 300 });
  return { name, dataDir, server, stage, coldLink, laggingLink, runs: [] };
}

async function slowPhone(server, link, url, probe, options = {}) {
  const page = await browser.newPage({ ...PHONE, ...options });
  await page.addInitScript(probe);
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

async function measureDoor({ server, coldLink }) {
  const host = io(server.url, { auth: { protocol: PROTOCOL_VERSION }, forceNew: true });
  const { snapshot } = await host.emitWithAck('create', { secret: randomUUID(), name: 'Ann' });
  const invite = `${server.url}/t/${snapshot.room.code}`;
  const { page } = await slowPhone(server, coldLink, invite, DOOR_PROBE);
  // Not asked at once, since the question's own work in the page would count.
  await sleep(4000);
  const times = await page.evaluate('probe');
  host.close();
  await page.close();
  return times;
}

async function measurePlay({ server, stage, laggingLink }) {
  const table = await stage(server, { ...EASY_WIN, hands: ['KH 8C 2D 6S 5H', 'QS', 'JH', '6H'] });
  const me = await slowPhone(server, laggingLink, table.linkFor(0), PLAY_PROBE);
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
  const redrawn = taps.map(({ landed, drawn }) => drawn - landed);
  await host.play('W>N 2D>W');
  await me.button('Next round').waitFor();
  const deal = await longestTask(me, () => host.send('deal', { round: 1 }));
  host.leave();
  await me.page.close();
  return { redrawn, drag, deal };
}

const [other] = process.argv.slice(2);
const builds = [await serve('This build', root, BUILD)];
if (other) builds.push(await serve('The other', resolve(process.env.INIT_CWD ?? '', other)));

for (const run of range(RUNS)) {
  console.error(`Run ${run + 1} of ${RUNS}, with the machine's load at ${loadavg()[0].toFixed(1)}`);
  for (const build of builds) {
    if (isWanted('door')) build.runs.push(await measureDoor(build));
    if (isWanted('play')) build.runs.push(await measurePlay(build));
  }
  // Another build may have other screens.
  if (isWanted('screens')) builds[0].runs.push(await measureScreens(builds[0], slowPhone));
}

/** Each build's median, with its least and most. */
function spread(key) {
  const cells = builds.map(({ name, runs }) => {
    const values = runs
      .flatMap((run) => run[key] ?? [])
      .map(Math.round)
      .sort((a, b) => a - b);
    const median = values[values.length >> 1];
    return [name, values.length > 0 ? `${median} (${values[0]}–${values.at(-1)})` : ''];
  });
  return Object.fromEntries(cells);
}

const rows = {
  'Invite link to the Join button, ms': spread('join'),
  'The same until seated, with Join pressed at once, ms': spread('seated'),
  'Finger landing to the table redrawn, ms': spread('redrawn'),
  'Longest task in a drag, ms (0: none over 50)': spread('drag'),
  'Longest task in a deal, ms (0: none over 50)': spread('deal'),
  ...Object.fromEntries(
    Object.entries(SCREENS).map(([key, label]) => [`${label}, ms`, spread(key)]),
  ),
};
const isMeasured = ([, cells]) => Object.values(cells).some(Boolean);
console.table(Object.fromEntries(Object.entries(rows).filter(isMeasured)));

await browser.close();
for (const { server, dataDir } of builds) {
  await server.stop();
  rmSync(dataDir, { recursive: true });
}

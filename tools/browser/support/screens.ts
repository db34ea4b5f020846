// Times the opening of each screen, for speed.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { AFTER_FRAME } from './after-frame.ts';
import { EASY_WIN } from './positions.ts';

export const SCREENS = {
  home: 'The home page, cold',
  lobby: 'Create table to the lobby',
  start: 'Start game to the table',
  solo: 'Play the computer to the table',
  today: 'Today’s deal to the table',
  door: 'An invite to the door, with its table named, cold',
  table: 'A seat link to the table, cold',
  review: 'A round’s review',
  results: 'Results and standings',
  you: 'You',
  record: 'Your record',
};

/** How long someone looks at a screen before pressing anything. */
const LOOK_MS = 2000;
const HAND = '.hand [data-card]';

/** `shown` gives the time of the first frame with such an element, which holds this text. */
const PROBE = `
  ${AFTER_FRAME}
  window.shown = (selector, text = '') => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (![...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text))) return;
      observer.disconnect();
      afterFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
`;

async function timePress(button, ...awaited) {
  await button.waitFor();
  await sleep(LOOK_MS);
  return button.evaluate(async (element, args) => {
    const start = performance.now();
    const frame = window.shown(...args);
    element.click();
    return (await frame) - start;
  }, awaited);
}

export async function measureScreens({ server, stage, coldLink }, slowPhone) {
  const times = {};

  /** Opens an address on a new device. With no service worker, each file is fetched when needed. */
  async function arrive(key, url, ...awaited) {
    const probe = `${PROBE} window.arrived = shown(...${JSON.stringify(awaited)});`;
    const device = await slowPhone(server, coldLink, url, probe, { serviceWorkers: 'block' });
    times[key] ??= await device.page.evaluate('arrived');
    return device;
  }
  const arriveHome = () => arrive('home', server.url, 'button', 'Play with friends');
  const named = ({ page }, name) => page.getByRole('button', { name }).last();

  for (const [key, name] of [
    ['solo', 'Play the computer'],
    ['today', 'Today’s deal'],
  ]) {
    const player = await arriveHome();
    times[key] = await timePress(named(player, name), HAND);
    await player.page.close();
  }

  const host = await arriveHome();
  await host.press('Play with friends');
  await host.page.getByLabel('Your name').fill('Ann');
  times.lobby = await timePress(host.button('Create table'), 'button', 'Start game');
  await host.press('Add a computer player');
  times.start = await timePress(host.button('Start game'), HAND);
  await host.page.close();

  const table = await stage(server, { ...EASY_WIN, rules: { rounds: 1 } });
  const guest = await arrive('door', table.invite, 'h1', 'Ann');
  await guest.page.close();

  const me = await arrive('table', table.linkFor(0), HAND);
  await me.play('KH>NE 8C>N W>N 2D>W');
  times.review = await timePress(me.button('Review this round'), 'dialog [data-card]');
  await me.press('Close', 'Menu');
  times.results = await timePress(me.button('Results and standings'), 'dialog td');
  await me.page.goto(coldLink);
  times.you = await timePress(me.page.locator('.person-button'), 'dialog button', 'Your record');
  times.record = await timePress(named(me, 'Your record'), 'dialog', 'current win streak');
  await me.page.close();
  return times;
}

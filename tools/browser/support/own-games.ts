// For games that run in the page, whose chance and clock are the browser's.
import { expect } from '@playwright/test';

/** Runs in the page. Ids draw bytes and deals draw words, so one more id changes no deal. */
function seedChance() {
  let load = 1;
  try {
    // Or an id from before a reload would come again.
    load += Number(localStorage.loads ?? 0);
    localStorage.loads = load;
  } catch {}
  const states = { 1: load, 4: load };
  crypto.getRandomValues = (numbers) => {
    const size = numbers.BYTES_PER_ELEMENT;
    for (const index of numbers.keys()) {
      states[size] = (Math.imul(states[size], 1_664_525) + 1_013_904_223) >>> 0;
      numbers[index] = states[size] >>> (32 - 8 * size);
    }
    return numbers;
  };
}

/** A device's `prepare`: the same deals in every run, and a clock that a test may wind on. */
export function steered({ time = '2027-03-10T12:00Z', also = (_context) => {} } = {}) {
  return async (context) => {
    await context.addInitScript(seedChance);
    await context.clock.install({ time });
    await also(context);
  };
}

/** The storage of a browser that has been here before. */
export function holding(server, name, value) {
  const localStorage = [{ name: `kings-corner:${name}`, value: JSON.stringify(value) }];
  return { storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] } };
}

/** Winds the page's clock on until something shows. */
export async function letComputersPlay({ page }, shown) {
  const tick = async () => {
    if (await shown.isVisible()) return true;
    await page.clock.fastForward(1000);
    return false;
  };
  await expect.poll(tick, { intervals: [10], timeout: 60_000 }).toBe(true);
}

export async function playRound(me) {
  const awaited = me.myTurn.or(me.roundOver);
  await letComputersPlay(me, awaited);
  while (!(await me.roundOver.isVisible())) {
    await me.takeTurn();
    await letComputersPlay(me, awaited);
  }
}

async function callLastRound(me) {
  await me.press('Menu', 'Stop or leave');
  await me.tap(me.dialog.getByRole('button', { name: /last round/i }));
  await me.tap(me.dialog.getByRole('button', { name: /last round/i }));
  await expect(me.dialog).toBeHidden();
}

/** Every card on show, with its place. */
export function cardsShown({ page }) {
  return page
    .locator('main [data-card]')
    .evaluateAll((slots) =>
      slots.map((slot) => `${slot.dataset.card} ${slot.closest('[data-place]')?.dataset.place}`),
    );
}

export function untilStored({ page }) {
  return expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
    .toBe(true);
}

/** Plays a whole game against the computer, cut short to the round in play. */
export async function playToTheEnd(me) {
  await callLastRound(me);
  await playRound(me);
  await expect(me.button('Rematch')).toBeVisible();
}

// For games that run in the page, whose chance and clock are the browser's.
import { expect } from '@playwright/test';

/** Runs in the page. Each load has a stream of its own, so that no id comes twice. */
function seedChance() {
  let state = 1;
  try {
    localStorage.loads = Number(localStorage.loads ?? 0) + 1;
    state = localStorage.loads * 1_000_003;
  } catch {}
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      numbers[index] = state >>> (32 - 8 * numbers.BYTES_PER_ELEMENT);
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

export async function callLastRound(me) {
  await me.press('Menu');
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

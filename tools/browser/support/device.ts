import { readFileSync } from 'node:fs';
import { cardOf, legalMoves, mapPlaces, parseAction, resolveRules } from '@kings-corner/rules';
import { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const NO_HOUSE_RULES = resolveRules({ preset: 'classic' }, 2);

export async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One person's screen, and the things that they can do on it. */
export class Device {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.hand = page.getByRole('group', { name: 'Your hand' });
    this.prompt = page.locator('.prompt');
    this.dialog = page.getByRole('dialog').last();
    this.roundOver = page.locator('.round-end');
    // The cards are drawn once their places have been measured, a frame after the rest.
    this.myTurn = page.locator('main[data-own-turn]:has([data-place]):has(.hand [data-card])');
  }

  /** A sheet that has just closed steps back in the history, which would abort a navigation. */
  #historySettled() {
    return this.page.waitForFunction(
      () => document.querySelector('dialog[open]') || history.state !== 'covered',
    );
  }

  async goto(url, options) {
    await this.#historySettled();
    return this.page.goto(url, options);
  }

  async reload(options) {
    await this.#historySettled();
    return this.page.reload(options);
  }

  leave() {
    return this.goto('about:blank');
  }

  /** Easy view takes any tap near the last one as part of it, for a moment. */
  async tapIsOver() {
    await expect(this.page.locator('[data-just-arrived]')).toHaveCount(0);
  }

  /** Another tab of the same browser. */
  async newTab(url) {
    const page = await this.page.context().newPage();
    await page.goto(url);
    return new Device(page, this.hasTouch);
  }

  /** Waits for scripts that the page fetches ahead by itself, and for all that they import. */
  async fetchedAhead(...names) {
    const missing = () =>
      this.page.evaluate((wanted) => {
        const arrived = performance.getEntriesByType('resource').map(({ name }) => name);
        const imported = [...document.querySelectorAll('link[rel=modulepreload]')];
        return [
          ...wanted.map((name) => `/assets/${name}-`),
          ...imported.map(({ href }) => href),
        ].filter((address) => !arrived.some((one) => one.includes(address)));
      }, names);
    await expect.poll(missing).toEqual([]);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  text(text) {
    return this.page.getByText(text).first();
  }

  card(card) {
    return this.hand.locator(`[data-card="${card}"]`).first();
  }

  place(place) {
    return this.page.locator(`[data-place="${place}"]`).last();
  }

  tap(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  async press(...names) {
    for (const name of names) await this.tap(this.button(name));
  }

  /** Presses someone's chair or row, in the topmost sheet if one is open. */
  async pick(name) {
    const within = (await this.dialog.isVisible()) ? this.dialog : this.page;
    await this.tap(
      within.getByRole('button').filter({ has: this.page.getByText(name, { exact: true }) }),
    );
  }

  /** Gives a name at the door, or in the sheet that the home page's gold button opens. */
  async enter(name, button, shown = this.button('Menu')) {
    const isToOpen = button === 'Create table' && !(await this.dialog.isVisible());
    if (isToOpen) await this.press('Play with friends');
    await this.page.getByLabel('Your name').fill(name);
    await this.press(button);
    await expect(shown).toBeVisible();
  }

  /** Presses something that saves a JSON file, and gives what is in it. */
  async download(locator) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(locator)]);
    return JSON.parse(readFileSync(await file.path(), 'utf8'));
  }

  sourceOf(move) {
    return move.kind === 'pile' ? this.place(move.from) : this.card(cardOf(move.face));
  }

  async tapMove(move) {
    await this.tap(this.sourceOf(move));
    await this.tap(this.place(move.to));
  }

  /** Taps out moves written in notation. */
  async play(moves) {
    for (const move of moves.split(' ')) await this.tapMove(parseAction(move));
  }

  /** Sends real touches, as a screen would. */
  async touch(type, ...touchPoints) {
    this.screen ??= await this.page.context().newCDPSession(this.page);
    await this.screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Two taps on one spot. The second comes once `shown` is there, and 200 ms later by its stamp. */
  async doubleTap(locator, shown) {
    await locator.hover({ trial: true });
    const spot = await centerOf(locator);
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints, timestamp) =>
      this.screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    const tapAt = (seconds) =>
      Promise.all([send('touchStart', [spot], seconds), send('touchEnd', [], seconds + 0.02)]);
    const start = Date.now() / 1000;
    await tapAt(start);
    await expect(shown).toBeVisible();
    await tapAt(start + 0.2);
  }

  /** Puts a finger on something and slides it to a point, without letting go. */
  async slide(source, to) {
    const from = await centerOf(source);
    await this.touch('touchStart', from);
    await this.touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await expect(this.page.locator('.ghost')).toBeAttached();
    await this.touch('touchMove', to);
  }

  async dragMove(move) {
    await this.slide(this.sourceOf(move), await centerOf(this.place(move.to)));
    await this.touch('touchEnd');
    await expect(this.page.locator('.ghost')).not.toBeAttached();
  }

  cardsIn(locator) {
    return locator
      .locator('[data-card]')
      .evaluateAll((slots) => slots.map((slot) => slot.dataset.card));
  }

  async expectPile(place, cards) {
    await expect.poll(async () => (await this.cardsIn(this.place(place))).join(' ')).toBe(cards);
  }

  /** The position that can be seen on the screen. */
  async position() {
    const { shown, isMyTurn } = await this.page.locator('[data-card]').evaluateAll((slots) => ({
      shown: slots.map((slot) => [slot.closest('[data-place]')?.dataset.place, slot.dataset.card]),
      isMyTurn:
        document.querySelector('[data-own-turn]:has([data-place]) .hand [data-card]') !== null,
    }));
    const at = (place) => shown.filter(([where]) => where === place).map(([, card]) => card);
    return { rules: NO_HOUSE_RULES, layout: mapPlaces(at), hand: at(undefined), isMyTurn };
  }

  async findMove() {
    return legalMoves(await this.position())[0];
  }

  /** Makes every move there is, by the means given, and ends the turn unless that went out. */
  async takeTurn(makeMove = (move) => this.tapMove(move), endTurn = () => this.press('End turn')) {
    for (let move = await this.findMove(); move; move = await this.findMove()) {
      const before = await this.cardsIn(this.place(move.to));
      await makeMove(move);
      await expect.poll(() => this.cardsIn(this.place(move.to))).not.toEqual(before);
      if ((await this.hand.getByRole('button').count()) === 0) return;
    }
    await endTurn();
  }
}

// Measures whether all that a player must read or press at the table can be seen.
import { expect } from '@playwright/test';

/** Runs in the page. */
async function measure(mayScroll) {
  // The table is laid out, measured, and then drawn to fit.
  for (let frame = 0; frame < 4; frame += 1) await new Promise(requestAnimationFrame);
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) =>
      one.checkVisibility({ opacityProperty: true }),
    );
  const style = (element) => getComputedStyle(element);
  const name = (element) =>
    `${element.className || element.tagName} ${element.closest('[aria-label]')?.ariaLabel} ${element.textContent}`;
  const textBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const isWithin = (inner, outer, slack) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - slack &&
    inner.bottom < outer.bottom + slack;
  const holders = (element) => (element ? [element, ...holders(element.parentElement)] : []);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const screen = new DOMRect(0, -scrollY, innerWidth, mayScroll ? scrollHeight : innerHeight);

  /** A line's box is a little taller than its letters, so it may stick out above and below. */
  const isClipped = (element) => {
    const box = element.textContent ? textBox(element) : element.getBoundingClientRect();
    const bounds = holders(element)
      .filter(
        (one) =>
          style(one).overflow !== 'visible' || one.matches('[data-look], .seat-name, .notice'),
      )
      .map((one) => one.getBoundingClientRect());
    const slack = Number.parseFloat(style(element).fontSize) / 4;
    return [screen, ...bounds].some((outer) => !isWithin(box, outer, slack));
  };

  const paints = (element) =>
    style(element).backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    style(element).backgroundImage !== 'none' ||
    [...element.childNodes].some((node) => node.nodeValue?.trim());
  const coversOf = (element) => {
    const { left, top, width, height } = element.matches('button')
      ? element.getBoundingClientRect()
      : textBox(element);
    const whole = element.closest('.card') ?? element;
    const shares = element.closest('.place') ? [0.3, 0.7] : [0.12, 0.5, 0.88];
    return shares.flatMap((share) => {
      const stack = document.elementsFromPoint(left + width * share, top + height / 2);
      const upper = stack.find((one) => whole.contains(one) || paints(one));
      const isOver = upper && !whole.contains(upper) && !upper.contains(whole);
      return isOver ? `${name(element)}, by ${name(upper)}` : [];
    });
  };

  const pileRanks = all('.place').flatMap((place) => {
    const [base, ...rest] = place.querySelectorAll('.slot');
    if (!base) return [];
    const top = (rest.at(-1) ?? base).querySelector('.card-index > .card-rank');
    return rest.length > 0 ? [base.querySelector('.card-edge > .card-rank'), top] : [top];
  });
  const ranks = [...all('.hand .card-rank'), ...pileRanks];
  const mustSee = [
    ...ranks,
    ...all(`.seat-name, .score > b, .backs > b, .total > b, .stock > b, .pot > b, .sheet-total > b,
      .pegs b, .ribbon > span, .round-end > p, .prompt:not(.spoken) > p:not(:has(.spoken)), .notice > p, .actions > p:not(:empty),
      main [data-look], .table-code, .partners .card-rank`),
  ];

  // Much of the table lets touches through, and would then be left out of what lies at a point.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [sheet];
  const covered = [...new Set(mustSee.flatMap(coversOf))];
  document.adoptedStyleSheets = [];

  const alike = (selector) =>
    all(selector)
      .map(({ textContent }) => textContent)
      .filter((one, index, names) => one === '' || names.indexOf(one) !== index);
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > screen.height,
    clipped: mustSee.filter(isClipped).map(name),
    covered,
    namesAlike: ['.seats .seat-name', '.pegs .seat-name'].flatMap(alike),
    ranksRead: ranks.length,
    leastRank: Math.min(...ranks.map((rank) => Number.parseFloat(style(rank).fontSize))),
    leastTarget: Math.min(
      ...all('main button').flatMap((one) => [one.offsetWidth, one.offsetHeight]),
    ),
  };
}

/** Runs in the page. */
function brokenWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const broken = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: word, index } of node.nodeValue.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) broken.push(word);
    }
  }
  return broken;
}

export async function enlargeFont({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
}

/** The size in pixels of each text that is drawn. */
export function textSizes({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((one) => {
      const own = [...one.childNodes].map((node) => (node instanceof Text ? node.data : ''));
      const text = (
        one.matches('input:not([type=radio], [type=checkbox]), select') ? one.value : own.join('')
      ).trim();
      const isDrawn = one.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!text || !isDrawn || one.closest('.spoken')) return [];
      const name = `${one.parentElement.className} > ${one.className || one.tagName}: ${text}`;
      return [[name, Number.parseFloat(getComputedStyle(one).fontSize)]];
    }),
  );
}

/** What is too small for Easy view. */
export async function smallText(device) {
  return (await textSizes(device)).filter(([, size]) => size < 20).map((one) => one.join(' '));
}

/** No word is broken, no setting spills over the next, and nothing scrolls sideways. */
export async function expectUncramped({ page }) {
  await expect.poll(() => page.evaluate(brokenWords)).toEqual([]);
  const spilling = await page
    .locator('.setting')
    .evaluateAll((all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length);
  expect(spilling).toBe(0);
  const widths = await page
    .locator('html, .dialog-body')
    .evaluateAll((all) => all.map(({ scrollWidth }) => scrollWidth));
  expect(Math.max(...widths)).toBe(page.viewportSize().width);
}

/** At each size nothing is cut or covered, `ranks` cards can be read, and the page stays put. */
export async function expectLegible({ page }, sizes, ranks, { mayScroll = false } = {}) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect
      .soft(async () => {
        const measured = await page.evaluate(measure, mayScroll);
        const size = `${width}×${height}`;
        expect(measured, size).toMatchObject({
          scrolls: false,
          clipped: [],
          covered: [],
          namesAlike: [],
          ranksRead: ranks,
        });
        expect(measured.leastRank, size).toBeGreaterThanOrEqual(22);
        expect(measured.leastTarget, size).toBeGreaterThanOrEqual(width < height ? 44 : 24);
      })
      .toPass({ timeout: 10_000, intervals: [100] });
  }
}

import { readFileSync } from 'node:fs';
import { range } from '@kings-corner/rules';
import { addResults, resultOf } from '../../apps/server/test/support/results.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { FULL_HOUSE } from './support/positions.ts';

const NAMES = ['Ann', 'Ben', 'Cleo'];
const LAST_CARD = { hands: ['KH', 'QS', 'QC 3D'], piles: { N: '9H', E: '5C', S: 'QD', W: 'TH' } };

/** Prints as the browser's own Print does, and checks what that put on the paper. */
async function printed({ page }, name) {
  await page.pdf({ path: test.info().outputPath(`${name}.pdf`) });
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#root')).toBeHidden();
  const paper = page.locator('.printout:visible');
  const inks = await paper
    .locator('*')
    .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).color))]);
  expect(inks).toEqual(['rgb(0, 0, 0)']);
  const text = await paper.innerText();
  await page.emulateMedia({ media: null });
  return text;
}

/** A table whose game under way comes after so many others. */
async function afterGames(server, sitDown, count, options) {
  const table = await sitDown({ ...LAST_CARD, rules: { rounds: 1 } }, options);
  const totals = (game) => [10 + ((game * 7) % 11), 11 + ((game * 5) % 13), 9 + ((game * 3) % 17)];
  const results = range(count).map((game) => resultOf(game + 1, NAMES, totals(game)));
  await addResults(server, table.code, results);
  await server.store.amend(table.code, (room) => ({
    room: { ...room, gamesStarted: count + 1 },
    entries: [],
  }));
  await table.me.play('KH>NE');
  await expect(table.me.button('Rematch')).toBeVisible();
  return table;
}

test('a season prints whole, downloads, and stays with its champion', async ({
  server,
  sitDown,
}) => {
  const { me } = await afterGames(server, sitDown, 44, PHONE);
  const { page } = me;
  const fetchedAhead = page.waitForResponse(/limit=500/);
  await me.press('Menu', 'Results and standings');
  await (await fetchedAhead).finished();
  await expect(me.dialog.getByRole('img', { name: 'The race for points' })).toBeVisible();
  await expect(me.dialog.locator('h4')).toHaveCount(20);
  await expectAccessible(me);
  const paper = await printed(me, 'season');
  expect(paper).toMatch(/^Ann’s table\s+Season 1/);
  await expect(page.locator('.printed-games tr')).toHaveCount(45);

  const download = page.waitForEvent('download');
  await me.press('Download for a spreadsheet (CSV)');
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect(csv.trim().split('\r\n')).toHaveLength(1 + 45 * NAMES.length);

  await me.press('Start a new season', 'Start season 2');
  await expect(me.dialog).toContainText('No game has been finished in this season.');
  await page.getByRole('combobox', { name: 'Season' }).selectOption('1');
  await expect(me.dialog).toContainText('Champion: Ann');
  await expect(me.button('Start a new season')).toBeHidden();
});

test('Print fetches the games that were too many to fetch ahead', async ({ server, sitDown }) => {
  const { me } = await afterGames(server, sitDown, 510);
  const { page } = me;
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  await me.press('Menu', 'Results and standings', 'Print');
  await expect(page.locator('.printed-games tr')).toHaveCount(511);
});

test('the score sheet and How to play print under the table’s name', async ({ sitDown }) => {
  const { me } = await sitDown(FULL_HOUSE);
  await me.press('Score sheet');
  await expect(me.button('Print')).toBeVisible();
  expect(await printed(me, 'scores')).toMatch(/table\s+Score sheet.*Round.*Total/s);
  await me.press('Close', 'Menu', 'How to play');
  await expect(me.button('Print')).toBeVisible();
  expect(await printed(me, 'rules')).toMatch(/table\s+How to play.*Scoring/s);
  const court = me.page.locator('.printout .card-court').first();
  await me.page.emulateMedia({ media: 'print' });
  await expect(court).toHaveCSS('background-image', /\.svg/);
  await expect(court).toHaveCSS('print-color-adjust', 'exact');
});

test('in an iPhone’s Home Screen app a file is shared', async ({ server, sitDown }) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      const share = async ({ files: [{ name, type }] }) => {
        document.body.dataset.file = `${name} ${type}`;
      };
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
    });
  const { me } = await afterGames(server, sitDown, 0, { prepare });
  await me.press('Menu', 'Results and standings', 'Download for a spreadsheet (CSV)');
  await expect(me.page.locator('body')).toHaveAttribute(
    'data-file',
    'kings-corner-results.csv text/csv',
  );
});

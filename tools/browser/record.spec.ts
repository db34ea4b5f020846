// A person's record: games that wait to be sent, how they are improving, and reopening a solo game.
import { loadLanguage } from '@kings-corner/messages';
import { soloGame } from '../../apps/server/test/support/device.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { expectUncramped } from './support/legibility.ts';
import { holding, letComputersPlay, playToTheEnd, steered } from './support/own-games.ts';

const WAITING = '1 finished game waits on this device';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** The same game as a win against Normal, so many weeks earlier. */
function earlierWin(game, weeks) {
  const players = game.result.players.map((one) => ({ ...one, won: one.id === game.you }));
  const endedAt = new Date(Date.parse(game.result.endedAt) - weeks * WEEK_MS).toISOString();
  return { ...game, id: `earlier-${weeks}`, result: { ...game.result, players, endedAt } };
}

test('a solo game says that it waits, and then is plotted, reopens and leads to the next level', async ({
  server,
  device,
}) => {
  const me = await device(server.url, {
    ...PHONE,
    prepare: steered(),
    ...holding(server, 'preferences', { name: 'Ann' }),
  });
  const { page } = me;
  await page.context().route('**/addGames', (route) => route.abort());
  await me.press('Play the computer');
  await letComputersPlay(me, me.myTurn);
  await playToTheEnd(me);
  await expect(me.text(WAITING)).toBeVisible();
  await me.goto(server.url);
  await expect(me.text(WAITING)).toBeVisible();

  const game = await page.evaluate(() => JSON.parse(localStorage['kings-corner:results'])[0]);
  const games = [...[1, 2, 3, 5].map((weeks) => earlierWin(game, weeks)), game];
  await page.evaluate((all) => {
    localStorage['kings-corner:results'] = JSON.stringify(all);
  }, games);
  await page.context().unrouteAll();
  await me.reload();
  await expect(page.locator('.record-strip')).toContainText('of the last 5');
  await expect(me.text('waits on this device')).toBeHidden();

  await me.press('All games');
  await expect(me.dialog.getByRole('img', { name: 'Points lost a round' })).toBeVisible();
  await expect(page.locator('.week-plot li')).toHaveCount(5);
  await expect(me.dialog).toContainText(/Week of Mar 8: [\d.]+ a round, over 1 round\./);
  await expect(me.dialog).toContainText(/in 5 rounds: \d+\. Expected by chance: 2\.7\./);
  await me.tap(me.dialog.getByRole('button', { name: /^Switch to/ }));
  await expect(me.dialog).toContainText('It starts with your next new game');
  await expectAccessible(me);

  await me.tap(me.dialog.getByRole('button', { name: 'Step through' }).first());
  await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
  // It is opened from a slip of paper, whose dark ink could not be read on the felt.
  const inkOf = (locator) => locator.evaluate((one) => getComputedStyle(one).color);
  expect(await inkOf(me.dialog)).toBe(await inkOf(page.locator('body')));
  await expect(page.getByLabel('Link to this round')).toHaveValue(/\/review\/\w+\/rounds\/1$/);
  await me.goto(server.url);
  await expect(me.button('Play the computer')).not.toHaveAccessibleDescription(/Normal/);
});

for (const locale of ['de', 'nl', 'pl', 'pt']) {
  test(`the record breaks no word on a small phone, in ${locale}`, async ({ server, device }) => {
    const { t } = await loadLanguage(locale);
    const viewport = { width: 360, height: 640 };
    const named = holding(server, 'preferences', { name: 'Ann' });
    const me = await device(server.url, { ...PHONE, ...named, viewport, locale });
    await me.page.evaluate(
      (games) => {
        localStorage['kings-corner:results'] = JSON.stringify(games);
      },
      [1, 2, 3, 4, 5].map((day) => soloGame(day)),
    );
    await me.reload();
    await me.press(t('home.record.all'));
    await expect(me.dialog).toContainText(t('person.record.cardsLeft'));
    await expectUncramped(me);
  });
}

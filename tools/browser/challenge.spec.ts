// A round against the computer, sent to a friend as a link.
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { cardsShown, holding, letComputersPlay, playRound, steered } from './support/own-games.ts';

const ANOTHER =
  'WzEse30sW251bGwsIm5vcm1hbCJdLFswLDEsMTIzNDU2Nzg5XSwiRUJSY1pRTlRWQU1DTFBZdWdkdm1pbEtzcXlTRlhiZWhXYSx3LHIseixHLCwsLCx0SGZwbkp4LFVPa29EakkiLCJBbm4iLFt0cnVlLDAsNF1d18p43td';

test('a friend gets the same cards and computer, sees both results, and loses no game', async ({
  server,
  device,
}) => {
  const named = (name) => ({
    ...PHONE,
    prepare: steered(),
    ...holding(server, 'preferences', { name }),
  });
  const atFirstTurn = async (player) => {
    await letComputersPlay(player, player.myTurn);
    return cardsShown(player);
  };
  const linkFrom = async (player) => {
    await player.press('Challenge a friend');
    const link = await player.page.getByLabel('Link to this challenge').inputValue();
    await expectAccessible(player);
    await player.press('Close');
    return `${server.url}/play/challenge${new URL(link).hash}`;
  };

  const ann = await device(`${server.url}/play/computer`, named('Ann'));
  const dealt = await atFirstTurn(ann);
  await playRound(ann);
  const link = await linkFrom(ann);
  await ann.press('Review this round');
  await expect(ann.dialog.getByRole('heading', { name: /wins? the round/ })).toBeVisible();

  const ben = await device(server.url, named('Ben'));
  // So that his own deal is not hers.
  await ben.goto(`${server.url}/play/computer`);
  const own = await atFirstTurn(ben);
  expect(own).not.toEqual(dealt);
  await ben.goto(link.slice(0, -20));
  await expect(ben.page.getByRole('alert')).toContainText('cut short or changed');
  await ben.goto(link);
  expect(await atFirstTurn(ben)).toEqual(dealt);
  await expect(ben.text('played these same cards')).toContainText('Ann');

  await ben.goto(`${server.url}/play/challenge#${ANOTHER}`);
  await expect(ben.text('another challenge under way')).toBeVisible();
  await ben.press('Carry on with that one');
  await expect(ben.page).toHaveURL(link);

  // Both make the first move that they find, so the round goes the same way.
  await playRound(ben);
  await ben.reload();
  const results = ben.page.locator('.notice');
  await expect(results).toContainText(/You did equally well\.\W*You\W*: (.+?)\W*Ann\W*: \1/);
  expect(await ben.page.evaluate(() => localStorage['kings-corner:results'])).toBeUndefined();
  await ben.press('Play the computer');
  await expect.poll(() => cardsShown(ben)).toEqual(own);
});

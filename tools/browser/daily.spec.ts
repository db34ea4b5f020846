// The daily deals as a person's own: their calendar, and their way to the server and back.
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { cardsShown, holding, playRound, steered } from './support/own-games.ts';

/** As release 1.1 stored them. The dates are past, since the server takes none that is to come. */
const DAYS = {
  '2026-12-07': { attempts: 1, best: { attempt: 1, won: true, cardsLeft: 0 } },
  '2026-12-09': { attempts: 2, best: { attempt: 2, won: false, cardsLeft: 3 } },
  '2026-12-10': { attempts: 1, best: { attempt: 1, won: true, cardsLeft: 0 } },
};
const ON_THE_TENTH = {
  ...PHONE,
  timezoneId: 'UTC',
  prepare: steered({ time: '2026-12-10T12:00Z' }),
};

function day({ dialog }, date) {
  return dialog.getByRole('button', { name: new RegExp(`^December ${date}, 2026`) });
}

test('days that could not be sent go later, and outlast cleared storage and a flight', async ({
  server,
  device,
}) => {
  const me = await device(server.url, { ...ON_THE_TENTH, ...holding(server, 'days', DAYS) });
  await me.press('Today’s deal');
  await expect(me.myTurn).toBeVisible();
  await me.page.goBack();
  await me.page.context().route('**/addDays', (route) => route.abort());
  await me.press('Add your name');
  await me.page.getByLabel('Your name').fill('Ann');
  const failed = me.page.waitForEvent('requestfailed', (sent) => sent.url().endsWith('addDays'));
  await me.press('Save');
  await failed;
  await me.page.context().unroute('**/addDays');
  const sent = me.page.waitForResponse('**/addDays');
  await me.page.clock.runFor(31_000);
  await sent;

  const landed = await device(server.url, {
    ...PHONE,
    timezoneId: 'Pacific/Auckland',
    prepare: steered({ time: '2026-12-11T20:00Z' }),
    storageState: { cookies: await me.page.context().cookies(), origins: [] },
  });
  await expect(landed.button('Today’s deal')).toHaveAccessibleDescription(/2 days running/);
  await landed.press('Past deals');
  await expect(day(landed, 9)).toHaveAccessibleName(/Lost with 3 cards left/);
});

test('the calendar shows Hard’s results, and a past day is played but mends no streak', async ({
  server,
  device,
}) => {
  const me = await device(`${server.url}/play/today`, {
    ...ON_THE_TENTH,
    ...holding(server, 'days', DAYS),
  });
  await expect(me.myTurn).toBeVisible();
  const todays = await cardsShown(me);
  // Release 1.1 left a round's day out of its summary.
  await me.page.evaluate(() => {
    const { daily: _, ...today } = JSON.parse(localStorage['kings-corner:games']).today;
    localStorage['kings-corner:games'] = JSON.stringify({ today });
  });
  await me.goto(server.url);
  await me.press('Past deals');
  await expect(day(me, 9)).toHaveText(/^9-3[+-]\d+$/);
  await expect(day(me, 11)).toBeDisabled();
  await me.tap(day(me, 8));
  await expect(me.dialog).toContainText(/YouNot playedHard[+-]\d+ (Won|Lost)/);
  await expect(me.dialog).toContainText('This ends the round under way, from December 10');
  await expectAccessible(me);

  await me.press('Play December 8, 2026');
  await expect(me.myTurn).toBeVisible();
  const dealt = await cardsShown(me);
  expect(dealt).not.toEqual(todays);
  await playRound(me);
  await expect(me.text('A deal played late does not count')).toBeVisible();
  await me.press('Past deals');
  await expect(day(me, 8)).toHaveAccessibleName(/Won|Lost/);
  await expect(me.dialog).toContainText('2 days running');
  await me.press('Close', 'Try again');
  await expect.poll(() => cardsShown(me)).toEqual(dealt);
  await me.goto(server.url);
  await me.press('Today’s deal');
  await expect.poll(() => cardsShown(me)).toEqual(todays);

  // That day's link asks before it ends a round under way, and deals at once for a friend.
  const link = `${server.url}/play/today#2026-12-08`;
  await me.goto(link);
  await expect(me.dialog).toContainText('This ends the round under way, from December 10');
  await me.press('Play December 8, 2026');
  await expect(me.dialog).toBeHidden();
  await expect.poll(() => cardsShown(me)).toEqual(dealt);
  const friend = await device(link, ON_THE_TENTH);
  await expect(friend.myTurn).toBeVisible();
  expect(await cardsShown(friend)).toEqual(dealt);
});

test('after midnight, the home page leads back to a round for as long as it can save the streak', async ({
  server,
  device,
}) => {
  const me = await device(`${server.url}/play/today`, {
    ...ON_THE_TENTH,
    prepare: steered({ time: '2026-12-11T21:00Z' }),
    ...holding(server, 'days', DAYS),
  });
  const tile = me.button('Today’s deal');
  async function comeBackAt(time) {
    await me.page.clock.setSystemTime(time);
    await me.goto(server.url);
  }
  await expect(me.myTurn).toBeVisible();
  const dealt = await cardsShown(me);

  await comeBackAt('2026-12-12T00:05Z');
  await expect(tile).toHaveAccessibleDescription(/Back to round 1.*2 days running/);
  await me.press('Past deals');
  await expect(me.dialog).not.toContainText(/does not count|This ends the round/);
  await me.tap(day(me, 12));
  await expect(me.dialog).toContainText('This ends the round under way, from December 11');
  await me.press('Close', 'Today’s deal');
  await expect.poll(() => cardsShown(me)).toEqual(dealt);

  await comeBackAt('2026-12-12T01:00Z');
  await expect(tile).toHaveAccessibleDescription('The same cards for everyone');
  await me.tap(tile);
  await expect(me.myTurn).toBeVisible();
  expect(await cardsShown(me)).not.toEqual(dealt);
});

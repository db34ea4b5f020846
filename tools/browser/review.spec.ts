import { expect, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const WON = { ...EASY_WIN, moves: 'KH>NE 8C>N W>N 2D>W' };

function fileOf(record) {
  return {
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(record)),
  };
}

test('a saved game shows its result, its date and who played each round', async ({
  server,
  device,
}) => {
  const me = await device(`${server.url}/review`);
  const open = (record) => me.page.getByLabel('Choose a file').setInputFiles(fileOf(record));
  const { rules: _rules, ...won } = { ...WON, dealer: 1 };
  const game = { format: 1, players: ['Ann', 'Ben'], endedAt: '2026-03-04T12:00:00Z' };

  await open({ ...game, rounds: [{ ...won, moves: 'KH>N' }] });
  await expect(me.page.getByRole('alert').locator('*')).toHaveText([
    /^This file is damaged/,
    /round 1, at move 1/,
  ]);

  await open({
    ...game,
    rules: { rounds: 2 },
    rounds: [won, { ...won, players: ['Cleo', 'Ben'] }],
  });
  await expect(me.page.getByRole('heading', { name: 'Cleo wins!' })).toBeVisible();
  await expect(me.text('March 4, 2026')).toBeVisible();
  await expect(me.text('Played by Ann and Ben')).toBeVisible();
  await me.press('Next move');
  await expect(me.text('Ann played the king of hearts')).toBeVisible();

  await me.page.goBack();
  await open({ ...game, firstRound: 5, rounds: [won] });
  await expect(me.page.getByLabel('Round', { exact: true })).toHaveText('Round 5');
  await expect(me.page.getByRole('rowheader')).toHaveText(['5', 'Total']);
});

test('a review that cannot be fetched says so, and tries again', async ({ sitDown, device }) => {
  const { invite } = await sitDown(WON);
  const prepare = (context) =>
    context.route('**/api/tables/*/games/1', (route) => route.abort(), { times: 1 });
  const me = await device(`${invite}/games/1/rounds/1`, { prepare });
  await expect(me.text('keeps trying')).toBeVisible();
  await expect(me.text('Ann wins the round')).toBeVisible();
});

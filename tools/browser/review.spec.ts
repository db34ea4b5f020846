import { expect, test, WITHOUT_COOKIES } from './support/fixtures.ts';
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

test('a review’s link and address tell nothing of the table, and a lock closes it to strangers', async ({
  sitDown,
  device,
}) => {
  const { me, code, invite, remote } = await sitDown(WON, WITHOUT_COOKIES);
  await me.press('Review this round');
  const link = await me.page.getByLabel('Link to this round').inputValue();
  expect(link).toMatch(/\/review\/\w+\/rounds\/1$/);
  const requested = [];
  const prepare = (context) => context.on('request', (request) => requested.push(request.url()));
  const stranger = await device(link, { prepare });
  await expect(stranger.text('Ann wins the round')).toBeVisible();
  expect([await stranger.page.content(), ...requested].join()).not.toContain(code);

  await stranger.goto(`${invite}/games/1/rounds/1`);
  await expect(stranger.page).toHaveURL(link);

  await (await remote(0)).send('configure', { locked: true });
  await stranger.reload();
  await expect(stranger.text('only its members can see it')).toBeVisible();
  await me.reload();
  await me.press('Scores');
  const record = await me.download(me.page.getByRole('link', { name: 'Download round' }));
  expect(record).toMatchObject({ players: ['Ann', 'Ben'] });
  await me.goto(link);
  await expect(me.text('Ann wins the round')).toBeVisible();
});

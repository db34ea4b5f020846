import { fileURLToPath } from 'node:url';
import { expect, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const WORKED_EXAMPLE = fileURLToPath(
  new URL('../../packages/rules/test/cases/worked-example-alone.json', import.meta.url),
);

test('house rules are seen live, explained, and kept for the host’s next table', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const ben = await device(ann.page.url());
  await ben.enter('Ben', 'Join table');

  await ann.press('Change the rules', 'House rules');
  await expect(ann.page.getByLabel('Chips each')).toHaveCount(0);
  await ann.page.getByLabel('Jokers').check();
  await ann.page.getByLabel('Face value, but aces 25').check();
  await ann.press('Done');
  const changes = ['Jokers: Yes', 'Cards left cost: Face value, but aces 25', 'Game ends at: 250'];
  const listedFor = ({ page }) =>
    page.getByRole('list', { name: 'Changed rules' }).getByRole('listitem');
  await expect(listedFor(ben)).toHaveText(changes);
  await ben.press('Menu', 'How to play');
  await expect(ben.dialog).toContainText('A joker counts 25.');
  await expect(ben.dialog).not.toContainText('Slip a card');

  const tile = (name) => ann.page.getByRole('radio', { name: new RegExp(`^${name}`) });
  await expect(tile('Our rules')).toBeChecked();
  await expect(tile('Classic')).not.toBeChecked();
  await tile('Boxed').check();
  await expect(listedFor(ben)).toHaveCount(0);
  // A number that is still being typed is kept, and rules that are being tried go only if she agrees.
  await ann.press('House rules');
  await ann.page.getByLabel('Game ends at', { exact: true }).fill('٦٠');
  await ann.page.keyboard.press('Escape');
  await expect(listedFor(ben)).toHaveText(['Game ends at: 60']);
  await tile('Simple').click();
  await ann.press('Cancel');
  await expect(tile('Other rules')).toBeChecked();
  await expect(listedFor(ben)).toHaveText(['Game ends at: 60']);
  await tile('Our rules').click();
  await ann.press('Discard the changes');
  await expect(listedFor(ben)).toHaveText(changes);

  await ann.press('Close');
  await tile('One round').check();
  await ann.goto(server.url);
  await ann.enter('Ann', 'Create table');
  await expect(listedFor(ann)).toHaveText(changes);
  await expect(tile('Full')).toBeChecked();

  await ann.goto(server.url);
  await ann.press('Play the computer');
  await expect(ann.text('Ends at 25.')).toBeVisible();
});

test('an impossible table is explained before the start', async ({ server, device }) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  await ann.press('Add a computer player', 'Add a computer player');
  await expect(ann.text('3 players are at the table')).toBeVisible();
  await expect(ann.page.getByLabel('Two teams')).toHaveCount(0);
  await ann.press('Add a computer player');
  await ann.page.getByLabel('Two teams').check();
  await ann.pick('Duke');
  await ann.press('Free the seat');
  await expect(
    ann.text('Two teams need four, six or eight players, and there are 3.'),
  ).toBeVisible();
  await ann.press('Add a computer player', 'Change the rules', 'House rules');
  await ann.page.getByLabel('Cards each', { exact: true }).fill('13');
  await ann.press('Done');
  await expect(ann.text('One pack cannot give 4 players 13 cards each')).toBeVisible();
  await expect(ann.button('Start game')).toBeDisabled();

  await ann.page.getByRole('radio', { name: /^Family/ }).check();
  await ann.press('Close');
  await ann.page.getByLabel('One round').check();
  await ann.press('Start game');
  await expect(ann.text('cut lowest')).toBeVisible();
  await expect(ann.text('Round 1 of 1')).toBeVisible();
});

test('the review shows a missed way out, and its link opens for anyone', async ({
  sitDown,
  device,
}) => {
  const { me } = await sitDown({
    ...EASY_WIN,
    hands: ['KH 8C 2D', '4H'],
    moves: 'end 4H>E',
    rules: { draw: 'start' },
    stock: '',
  });
  await me.press('Review this round');
  await me.dialog
    .getByRole('button', { name: /^Turn 1 .* missed a way to play every card/ })
    .click();
  for (let move = 0; move < 4; move += 1) await me.press('Next move');
  await expect(me.dialog.getByRole('img', { name: 'no cards' })).toBeAttached();
  await expect(me.button('Next move')).toBeDisabled();

  const friend = await device(await me.page.getByLabel('Link to this round').inputValue());
  await friend.press('Next move', 'Next move');
  await expect(
    friend.text('Ben played the four of hearts on the right pile. Ben went out.'),
  ).toBeVisible();
});

test('a saved record opens in the viewer, and a broken one says where it is wrong', async ({
  server,
  device,
}) => {
  const me = await device(`${server.url}/review`);
  const file = me.page.getByLabel('Choose a file');
  await file.setInputFiles({
    name: 'bad.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format": 2}'),
  });
  await expect(me.page.getByRole('alert')).toContainText('format must be 1');
  await file.setInputFiles(WORKED_EXAMPLE);
  await me.page.getByLabel('Whose play to review').selectOption('1');
  await expect(me.text('missed a way to play every card')).toBeVisible();
});

import { pick, range, seededRandom } from '@kings-corner/rules';
import { expect, test } from './support/fixtures.ts';

const THREE = ['Cards each: 5', 'When to draw: Before playing', 'Slipping under: Yes'];

const tile = ({ page }, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
const listed = ({ page }) =>
  page.getByRole('dialog').getByRole('list', { name: 'Changed rules' }).getByRole('listitem');

async function setThreeAfterJokers(me) {
  await me.press('House rules');
  await expect(me.text('Each change here is saved in Our rules.')).toBeVisible();
  await me.page.getByLabel('Jokers').check();
  await me.press('Back to Classic', 'Discard the changes');
  await expect(me.page.getByLabel('Jokers')).not.toBeChecked();
  await me.page.getByLabel('Slipping under').check();
  await me.page.getByLabel('Before playing').check();
  await me.page.getByLabel('Cards each', { exact: true }).fill('5');
  await me.press('Done');
  await expect(tile(me, 'Our rules')).toBeChecked();
  await tile(me, 'Simple').check();
}

test('a table’s rules outlast other games, two packs and a shorter evening', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  await ann.press(...Array(4).fill('Add a computer player'), 'Use two packs', 'Change the rules');
  await setThreeAfterJokers(ann);
  await ann.press('Close');
  await ann.reload();
  await ann.press('Change the rules');
  await tile(ann, 'Our rules').check();
  await expect(listed(ann)).toHaveText(THREE.toSpliced(1, 0, 'Players for two packs: 5'));

  await ann.press('House rules');
  await ann.page.getByLabel('Limit the number of rounds').check();
  await ann.page.getByLabel('Rounds at most', { exact: true }).fill('7');
  await ann.press('Done');
  await tile(ann, 'Chips').check();
  await ann.press('Close');
  await tile(ann, 'One round').check();
  await ann.press('Change the rules');
  await tile(ann, 'Our rules').check();
  await ann.press('Close');
  await expect(tile(ann, 'Full')).toBeChecked();
  await tile(ann, 'Short').check();
  await tile(ann, 'Full').check();
  await ann.press('Start game');
  await expect(ann.text('Round 1 of 7')).toBeVisible();
});

test('rules for games on the device are saved without a deal, whatever is tried next', async ({
  server,
  device,
}) => {
  const me = await device(server.url);
  const openRules = async () => {
    await me.press('Choose computers and rules');
    await me.page.getByRole('button', { name: /^Rules/ }).click();
  };
  await openRules();
  await setThreeAfterJokers(me);
  await me.reload();
  await openRules();

  const random = seededRandom(3);
  const choose = async (name) => {
    const isTrying = await tile(me, 'Other rules').isVisible();
    await tile(me, name).click();
    if (isTrying) await me.press('Discard the changes');
    await expect(tile(me, name)).toBeChecked();
  };
  const tryJokers = async (...thenPress) => {
    await choose(pick(['Classic', 'Boxed'], random));
    await me.press('House rules');
    await expect(me.text('Changes here are not saved in Our rules.')).toBeVisible();
    await me.page.getByLabel('Jokers').check();
    await me.press(...thenPress);
  };
  const presses = [
    () => choose(pick(['Our rules', 'Chips', 'Simple'], random)),
    () => tryJokers('Done'),
    () => tryJokers('Done', 'Make these our rules', 'Cancel'),
    () =>
      choose('Our rules').then(() => me.press('House rules', 'Back to Classic', 'Cancel', 'Done')),
    () =>
      me
        .reload()
        .then(openRules)
        .then(() => tile(me, 'Simple').waitFor()),
  ];
  for (const _ of range(15)) await pick(presses, random)();
  await choose('Our rules');
  await expect(listed(me)).toHaveText(THREE);
});

test('partners outlast changing places while each plays alone', async ({ server, device }) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  await ann.press(...Array(3).fill('Add a computer player'));
  await tile(ann, 'Two teams').check();
  const teams = ann.page.getByRole('list', { name: 'Partners' }).getByRole('listitem');
  await expect(teams).toHaveCount(2);
  const partners = await teams.allTextContents();
  await tile(ann, 'Each alone').check();
  await ann.pick('Duke');
  await ann.dialog.getByRole('button', { name: /Ann/ }).click();
  await tile(ann, 'Two teams').check();
  await expect(teams).toHaveText(partners);
});

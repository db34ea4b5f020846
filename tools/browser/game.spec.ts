import { readFile } from 'node:fs/promises';
import { replayRecord } from '@kings-corner/rules/records';
import { spawnServer } from '../../apps/server/test/support/process.ts';
import { BUILD } from './support/build.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

async function whoseTurn(devices) {
  let player = null;
  await expect
    .poll(
      async () => {
        const onTurn = await Promise.all(devices.map(({ myTurn }) => myTurn.isVisible()));
        player = devices[onTurn.indexOf(true)];
        return player !== undefined || (await devices[0].roundOver.isVisible());
      },
      { intervals: [20] },
    )
    .toBe(true);
  return player;
}

async function playRound(devices) {
  for (let player = await whoseTurn(devices); player; player = await whoseTurn(devices))
    await player.takeTurn();
  for (const { roundOver } of devices) await expect(roundOver).toBeVisible();
}

test('four friends join by link and play as partners to a winner', async ({ server, device }) => {
  test.slow();
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const link = await ann.page.getByLabel('Invite link', { exact: true }).inputValue();
  const devices = [ann];
  for (const name of ['Ben', 'Cleo', 'Dev']) {
    devices.push(
      await device(link, name === 'Ben' ? PHONE : { viewport: { width: 640, height: 720 } }),
    );
    await devices.at(-1).enter(name, 'Join table');
  }
  const [, ben] = devices;
  await ann.page.getByLabel('Two teams').check();
  for (const name of ['Ben', 'Cleo']) await ann.pick(name);
  await expect(ben.page.locator('.chair[data-own]')).toContainText('Blue team');
  await ann.press('Start game');

  await playRound(devices);
  while (await ann.button('Next round').isVisible()) {
    await ann.button('Next round').dblclick();
    for (const player of devices.slice(1)) await player.press('Next round');
    for (const { roundOver } of devices) await expect(roundOver).toBeHidden();
    await playRound(devices);
  }

  for (const player of [ann, ben]) await player.press('Scores');
  const download = ann.page.waitForEvent('download');
  await ann.page.getByRole('link', { name: 'Download game' }).click();
  const { rounds } = replayRecord(await readFile(await (await download).path(), 'utf8'));
  const { winners, totals } = rounds.at(-1).game;
  expect(Math.max(...totals)).toBeGreaterThanOrEqual(25);
  await expect(ben.roundOver.getByRole('heading')).toHaveText(
    ['You and Ann win!', 'Cleo and Dev win!'][winners[0]],
  );
  await expect(ben.dialog.getByRole('row', { name: /Total/ }).getByRole('cell')).toHaveText(
    totals.map(String),
  );

  await expect(ben.roundOver).toContainText(`reached ${Math.max(...totals)}.`);
  await ben.press('Close');
  await ann.press('Close', 'Rematch');
  await expect(ben.text('Us 0')).toBeVisible();
  await ann.press('Menu', 'Stop or leave', 'Abandon the game', 'Abandon');
  await ben.press('Results and standings');
  await expect(ben.dialog.getByRole('row', { name: /Ben/ }).first().getByRole('cell')).toHaveText([
    '1',
    `${1 - winners[0]}`,
    /^\d+$/,
    `${2 - 2 * winners[0]}`,
  ]);
});

test('open pages carry on after kill -9 in mid-turn', async ({ dataDir, device }) => {
  let server = await spawnServer({ DATA_DIR: dataDir }, BUILD);
  try {
    const ann = await device(server.url);
    await ann.enter('Ann', 'Create table');
    const ben = await device(ann.page.url());
    await ben.enter('Ben', 'Join table');
    // Twenty-six cards, so that the deal, which is truly random here, soon offers a move.
    await ann.press('Change the rules', 'House rules');
    await ann.page.getByLabel('Cards each', { exact: true }).fill('13');
    await ann.press('Done', 'Close', 'Start game');
    let player = await whoseTurn([ann, ben]);
    while (!(await player.findMove())) {
      await player.press('End turn');
      player = await whoseTurn([ann, ben]);
    }
    const other = player === ann ? ben : ann;
    const move = await player.findMove();
    const pile = async () => (await player.cardsIn(player.place(move.to))).join(' ');
    const before = await pile();
    await player.tapMove(move);
    await expect.poll(pile).not.toBe(before);
    const after = await pile();
    await other.expectPile(move.to, after);

    await server.kill();
    await expect(other.text('Reconnecting')).toBeVisible();
    server = await spawnServer({ DATA_DIR: dataDir, PORT: String(server.port) }, BUILD);
    for (const one of [ann, ben]) await expect(one.text('Reconnecting')).toBeHidden();
    await other.expectPile(move.to, after);
    await player.press('Undo');
    await other.expectPile(move.to, before);
  } finally {
    await server.kill();
  }
});

test('partners play a round for chips, and every chip is explained', async ({ sitDown }) => {
  const { me, others } = await sitDown({
    rules: { preset: 'chips', cornerReward: 2, draw: 'start' },
    teams: 2,
    dealer: 2,
    hands: ['AS', 'KC 4D', '9C 2S', '5D'],
    piles: { NW: 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H', N: 'QD' },
  });
  await expect(me.page.getByRole('button', { name: 'Pot: 4 chips' })).toBeVisible();
  await others[3].play('end');
  await expect(me.page.getByRole('button', { name: 'Pot: 5 chips' })).toBeVisible();
  await expect(me.button('End turn')).toContainText('pay 1 chip');
  await me.press('Pot: 5 chips');
  await expect(me.prompt).toContainText('Whoever goes out takes it');
  await me.play('AS>NW');
  await expect(me.text('Complete')).toBeVisible();
  await expect(me.prompt).toHaveText('You went out.');
  await expect(me.roundOver.getByRole('heading')).toHaveText('You and Cleo win the round!');
  await expect(me.page.locator('[data-winning]')).toHaveAttribute('data-card', 'AS');
  await expect(
    me.page.getByRole('img', { name: 'king of clubs and four of diamonds' }),
  ).toBeVisible();

  await me.press('Scores');
  await expect(me.dialog.getByRole('row', { name: /^Start/ }).getByRole('cell')).toHaveText([
    '100',
    '100',
  ]);
  await expect(me.dialog.getByRole('heading', { level: 3 })).toHaveText([
    'You and Cleo 115 chips +15 this round',
    'Ben and Dev 85 chips −15 this round',
  ]);
  await expect(me.dialog.getByRole('listitem')).toHaveText([
    ...['Went out', 'Paid in at the deal −1', 'Completed 1 corner +2', 'Took the pot +15'],
    ...['Thrown in, as the partner went out', 'Paid in at the deal −1'],
    ...['Paid in at the deal −1', 'Cards left: 10 + 1 −11'],
    ...['Paid in at the deal −1', '1 turn with no card played −1', 'Cards left: 1 −1'],
  ]);
});

test('a joker asks what it is only when there is a choice', async ({ sitDown }) => {
  const { me } = await sitDown(
    { ...EASY_WIN, rules: { jokers: true }, hands: ['* * 7H', 'QS'] },
    PHONE,
  );
  await me.play('*8b>N');
  await expect(me.place('N')).toHaveAccessibleName(/down to joker as a black 8/);
  await me.play('*Kb>NE');
  await expect(me.dialog.getByRole('button', { name: /joker/ })).toHaveCount(2);
  await expect(me.button('joker as a red king')).toBeFocused();
  await me.page.keyboard.press('ArrowRight');
  await expect(me.button('joker as a black king')).toBeFocused();
  await me.page.keyboard.press('Enter');
  await me.expectPile('NE', '*Kb');
  await me.play('7H>N');
  await expect(me.roundOver).toContainText('You win the round!');
});

test('someone who never got a turn is told so', async ({ sitDown }) => {
  const { me, others } = await sitDown({
    ...EASY_WIN,
    hands: EASY_WIN.hands.toReversed(),
    dealer: 0,
  });
  await others[1].play('KH>NE 8C>N W>N 2D>W');
  await expect(me.roundOver).toContainText('over before your first turn');
});

test('an open partner, a drawn king and a turn that ran out are all shown', async ({
  server,
  sitDown,
}) => {
  const { me, others } = await sitDown({
    rules: { preset: 'boxed', openPartners: true },
    settings: { timer: 30 },
    teams: 2,
    hands: ['8C 2D', '5D', '9C 2S', '5S'],
    piles: { N: '9H' },
    stock: '3S KH 4C 4D',
  });
  await expect(me.page.getByRole('list', { name: 'Partners’ hands' })).toContainText(
    'nine of clubs and two of spades',
  );
  server.clock.advance(30_000);
  await expect(me.prompt).toContainText('Ben is playing');
  for (const seat of [1, 2, 3]) await others[seat].play('end');
  await me.expectPile('NE', 'KH');
  await expect(me.prompt).toContainText('A turn was played for you');
  await expect(me.card('3S')).toHaveAccessibleDescription('just drawn');
  const log = me.page.getByRole('region', { name: 'This round' });
  await expect(log).toContainText('Time ran out for you.');
  await expect(log).toContainText(
    'Ben drew the king of hearts, which went to the top-right corner.',
  );
});

test('talk shows at the table, waits out a break, and is refused if too long', async ({
  sitDown,
}) => {
  const { me, others } = await sitDown(EASY_WIN, PHONE);
  await others[1].send('chat', { id: 'a', text: 'Good luck' });
  await expect(me.page.locator('.bubble')).toContainText('Ben: Good luck');
  await me.tap(me.page.getByRole('button', { name: 'Chat and log' }));
  await expect(me.dialog).toContainText('It is your turn');
  const field = me.dialog.getByLabel('Message', { exact: true });
  await field.fill('👍🏽'.repeat(301));
  await field.press('Enter');
  await expect(me.dialog.getByRole('alert')).toContainText('That is 301 characters');
  await expect(field).toHaveValue('👍🏽'.repeat(301));

  await me.page.context().setOffline(true);
  await field.fill('Thanks');
  await field.press('Enter');
  await expect(me.dialog.getByRole('listitem').last()).toHaveText('Thanks Not sent yet');
  await me.page.context().setOffline(false);
  await expect(me.dialog.getByRole('listitem').last()).toHaveText('Ann: Thanks');
});

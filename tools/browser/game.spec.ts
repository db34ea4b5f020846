import { readFile } from 'node:fs/promises';
import { replayRecord } from '@kings-corner/rules/records';
import { spawnServer } from '../../apps/server/test/support/process.ts';
import { BUILD } from './support/build.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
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
  for (const { dialog } of devices) await expect(dialog).toBeVisible();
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
  await ann.press('Move Ben', 'Swap with Cleo');
  await expect(ben.page.getByRole('listitem').filter({ hasText: 'Ben' })).toContainText(
    'Blue team',
  );
  await ann.press('Start game');

  await playRound(devices);
  while (await ann.button('Next round').isVisible()) {
    await ann.button('Next round').dblclick();
    for (const player of devices.slice(1)) await player.press('Next round');
    for (const { dialog } of devices) await expect(dialog).toBeHidden();
    await playRound(devices);
  }

  const download = ann.page.waitForEvent('download');
  await ann.page.getByRole('link', { name: 'Download game' }).click();
  const { rounds } = replayRecord(await readFile(await (await download).path(), 'utf8'));
  const { winners, totals } = rounds.at(-1).game;
  expect(Math.max(...totals)).toBeGreaterThanOrEqual(25);
  await expect(ben.dialog.getByRole('heading', { level: 2 })).toHaveText(
    ['You and Ann win!', 'Cleo and Dev win!'][winners[0]],
  );
  await expect(ben.dialog.getByRole('row', { name: /Total/ }).getByRole('cell')).toHaveText(
    totals.map(String),
  );

  await ann.press('Rematch');
  await expect(ben.text('Us 0')).toBeVisible();
  await ann.press('Menu', 'Abandon the game', 'Abandon');
  await ben.press('Results and standings');
  await expect(ben.dialog.getByRole('row', { name: /Ben/ }).getByRole('cell')).toHaveText([
    '1',
    `${1 - winners[0]}`,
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
    await ann.press('House rules');
    await ann.page.getByLabel('Cards each', { exact: true }).fill('13');
    await ann.press('Done', 'Start game');
    let player = await whoseTurn([ann, ben]);
    while (!(await player.findMove())) {
      await player.press('End turn');
      player = await whoseTurn([ann, ben]);
    }
    const other = player === ann ? ben : ann;
    const move = await player.findMove();
    const before = (await player.cardsIn(player.place(move.to))).join(' ');
    await player.tapMove(move);
    const after = (await player.cardsIn(player.place(move.to))).join(' ');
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
  await expect(me.page.getByRole('img', { name: 'Pot: 4 chips' })).toBeVisible();
  await others[3].play('end');
  await expect(me.page.getByRole('img', { name: 'Pot: 5 chips' })).toBeVisible();
  await me.play('AS>NW');
  await expect(me.text('Complete')).toBeVisible();
  await expect(me.prompt).toHaveText('You went out.');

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
  await me.press('joker as a black king');
  await me.expectPile('NE', '*Kb');
  await me.play('7H>N');
  await expect(me.dialog).toContainText('Round 1: You went out');
});

test('someone who never got a turn is told so', async ({ sitDown }) => {
  const { me, others } = await sitDown({
    ...EASY_WIN,
    hands: EASY_WIN.hands.toReversed(),
    dealer: 0,
  });
  await others[1].play('KH>NE 8C>N W>N 2D>W');
  await expect(me.dialog).toContainText('over before your first turn');
});

test('the computer is played at once, with no name', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  await me.page.getByLabel('Hard').check();
  await me.press('Play the computer');
  await letTimePass(server, me.myTurn);
  await me.takeTurn();
  await expect(me.page.getByRole('list', { name: 'Players' })).toContainText('computer');
  await letTimePass(server, me.myTurn);
  await expect(me.page.getByRole('log')).toContainText('Duke');
  expect(server.thinker.turns.searched).toBeGreaterThan(0);
});

import { DAY_MS, formatCode } from '@kings-corner/protocol';
import { MAX_PLAYERS } from '@kings-corner/rules';
import { expectAccessible } from './support/axe.ts';
import { claimOnPhone } from './support/claims.ts';
import { Device } from './support/device.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

test('an unknown code, a table of computers and a game under way each say what to do', async ({
  server,
  device,
  sitDown,
}) => {
  const guest = await device(`${server.url}/t/CCCCCCCC`, PHONE);
  await expect(guest.page.getByRole('heading')).toHaveText('No table has that code');

  const { me, code } = await sitDown({ ...EASY_WIN, bots: [1] });
  await guest.page.getByLabel('Have a code').fill(` ${formatCode(code).toLowerCase()} `);
  await guest.press('Open');
  await expect(
    guest.text('take over from the computer, or ask to play from the next round'),
  ).toBeVisible();
  await guest.enter('Gus', 'Join table');
  await expect(guest.hand).toBeHidden();
  await guest.press('Get a seat');
  await guest.pick('Ben');
  await expect(guest.text('You have asked the host for Ben’s seat')).toBeVisible();
  await expect(guest.hand).toBeHidden();
  await me.press('Give seat');
  await expect(guest.card('QS')).toBeVisible();

  const host = await device(server.url);
  await host.enter('Ann', 'Create table');
  for (let seats = 2; seats <= MAX_PLAYERS; seats++) {
    await host.press('Add a computer player');
    await expect(host.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(
      seats,
    );
  }
  await guest.goto(`${host.page.url()}.`);
  await expect(guest.text('Ann is here for Kings in the Corner')).toBeVisible();
});

test('a claim shows its sign, and the owner whom it displaced takes everything back', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, linkFor, invite } = await sitDown(EASY_WIN);
  const ben = await device(linkFor(1));
  await me.press('Menu', 'You and your language', 'Use another device');
  await expect(me.page.getByLabel('Link for your other device')).toBeVisible();
  await me.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await me.leave();
  const cheat = await device(invite, PHONE);
  await cheat.press('More choices');
  await letTimePass(server, cheat.text('Are you Ann?'));
  await expectAccessible(cheat);
  await cheat.press('That’s me, Ann');
  await expect(cheat.text('Waiting for one of the table’s regulars')).toBeVisible();
  await expect(ben.page.locator('.notice')).toContainText('says they are Ann');
  await expect(ben.page.locator('.sign')).toHaveText(
    await cheat.page.locator('.sign').textContent(),
  );
  await ben.press('Give seat');
  await letTimePass(server, cheat.card('KH'));
  await cheat.press('Menu', 'Table settings');
  await expect(cheat.text('you have only a regular’s powers')).toBeVisible();
  await expect(cheat.button('Delete this table')).toBeHidden();
  await cheat.page.getByLabel('Lock the table').check();

  await me.goto(invite);
  await expect(me.text('someone said that they were Ann, and Ben agreed')).toBeVisible();
  await me.press('Take my seat back');
  await expect(me.card('KH')).toBeVisible();
  await expect(cheat.hand).toBeHidden();
  await expect(ben.page.locator('.notice')).toContainText('Ann took their seat back');
});

test('a claim that nobody can answer says so, and never goes through', async ({
  server,
  device,
}) => {
  const { invite, remote } = await stage(server, { ...EASY_WIN, bots: [1] });
  const phone = await device(invite, PHONE);
  await phone.page.getByLabel('Your name').fill('ANN');
  await phone.press('Join table', 'That’s me');
  await expect(phone.text(/Nobody who could let you back in.*seat link.*server/)).toBeVisible();
  server.clock.advance(30 * DAY_MS);
  expect((await (await remote(0)).snapshot()).room.you).toBe('p0');
  await expect(phone.hand).toBeHidden();
});

test('“That was me” gives both devices the seat, with the owner’s powers', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, others, invite } = await sitDown(EASY_WIN);
  await me.leave();
  const phone = await claimOnPhone({ server, device }, invite, 'Ann', others[1]);

  await me.goto(invite);
  await me.press('That was me: use both devices');
  await expect(me.card('KH')).toBeVisible();
  await phone.press('Menu', 'Table settings');
  await expect(phone.button('Delete this table')).toBeVisible();
});

test('a locked table lets in a knock, and always has a way back to one’s own seat', async ({
  sitDown,
}) => {
  const { me, others, invite } = await sitDown({ ...EASY_WIN, settings: { locked: true } });
  async function answerKnock({ page }, agree) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('You have knocked');
    const [{ id, sign }] = (await others[1].snapshot()).room.knocks;
    await expect(page.locator('.sign')).toContainText(sign, { ignoreCase: true });
    await others[1].send('answerKnock', { knock: id, agree });
  }

  await me.press('Menu', 'You and your language', 'Someone else on this device', 'Carry on as Ann');
  await me.press('Menu', 'You and your language', 'Someone else on this device');
  await me.page.getByLabel('Your name').fill('Cleo');
  await me.press('Knock');
  await answerKnock(me, false);
  await expect(me.text('Nobody let you in')).toBeVisible();
  await expectAccessible(me);
  await me.press('Knock');
  await answerKnock(me, true);
  // It is Ann's turn, so the device goes back to her.
  await expect(me.card('KH')).toBeVisible();
  expect((await others[1].snapshot()).room.people.at(-1)).toMatchObject({
    name: 'Cleo',
    present: true,
  });

  const tab = await me.newTab(invite);
  await tab.press('Menu', 'You and your language', 'Someone else on this device');
  await expect(tab.page.locator('.carry-on')).toHaveText([/Carry on as Ann/, /Carry on as Cleo/]);
  await tab.press('More choices', 'Use as a shared screen', 'Knock');
  await answerKnock(tab, true);
  await tab.expectPile('N', '9H');
  await tab.reload();
  await tab.expectPile('N', '9H');
});

test('someone who was removed comes back to their standings, and a namesake is numbered', async ({
  sitDown,
  device,
}) => {
  const { me, linkFor, remote } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } });
  const ben = await device(linkFor(1));
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.button('Rematch')).toBeVisible();
  const ann = await remote(0);
  await ann.send('remove', { member: 'p1' });
  await expect(ben.page.getByLabel('Your name')).toHaveValue('Ben');
  await ben.page.getByLabel('Your name').fill('Ann');
  await ben.press('Join table', 'No, I’m another Ann');
  await expect(ben.button('Menu')).toBeVisible();
  expect((await ann.snapshot()).room.people).toMatchObject([
    { name: 'Ann', played: 1 },
    { name: 'Ann 2', played: 1, rank: 'guest' },
  ]);
});

test('when the host goes on their turn, the rest play on with a stand-in', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, linkFor } = await sitDown({
    ...EASY_WIN,
    hands: ['8C 2D', 'QS'],
    piles: { N: '9H', E: '5C', S: 'QD', W: 'TH' },
  });
  const ben = await device(linkFor(1), PHONE);
  const context = me.page.context();
  await me.page.close();
  await letTimePass(server, ben.text('Ann is away'));
  await ben.press('Menu', 'Stop or leave');
  await expect(ben.button('Pause the game')).toBeVisible();
  await ben.press('Close', 'Let the computer stand in');
  await letTimePass(server, ben.myTurn);
  const players = ben.page.getByRole('list', { name: 'Players' });
  await expect(players).toContainText('stand-in');

  const back = new Device(await context.newPage());
  await back.goto(ben.page.url());
  await expect(back.card('2D')).toBeVisible();
  await expect(players).not.toContainText('stand-in');
});

test('the host pauses, calls the last round, locks the table and removes someone', async ({
  server,
  sitDown,
  device,
}) => {
  const { me, linkFor, remote } = await sitDown({ ...EASY_WIN, settings: { timer: 120 } });
  const ben = await device(linkFor(1));
  await expect(ben.hand).toBeVisible();
  server.clock.advance(20_000);
  await me.press('Menu', 'Stop or leave', 'Pause the game');
  await expect(ben.text('Paused until Ann resumes')).toBeVisible();
  server.clock.advance(5 * 60_000);
  await ben.press('Ask “Still there?”');
  await me.press('I’m here', 'Resume');
  await expect(ben.text('Paused until')).toBeHidden();
  expect((await (await remote(0)).snapshot()).play.remaining).toBe(100_000);
  await me.press('Menu', 'Stop or leave', 'Call the last round', 'Last round');
  await expect(ben.text('This is the last round')).toBeVisible();
  await me.press('Menu', 'Table settings');
  await me.page.getByLabel('Lock the table').check();
  await me.press('Close', 'Menu', 'People');
  await me.pick('Ben');
  await me.press('Remove from the table', 'Remove');
  await expect(ben.page.getByRole('heading', { level: 1 })).toHaveText(
    'You are no longer at this table',
  );
  await ben.reload();
  await expect(ben.page.getByRole('heading', { level: 1 })).toHaveText('This table is locked');
  await me.press('Close');
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.roundOver).toContainText('You win!');
  await expect(me.roundOver).toContainText('You called the last round');
});

test('a rematch is not offered to one player, and says why', async ({ sitDown }) => {
  const { me, others } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } });
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.button('Rematch')).toBeEnabled();
  await others[1].send('remove', { member: 'p1' });
  await expect(me.button('Rematch')).toBeDisabled();
  await expect(me.text('A game needs two')).toBeVisible();
});

test('a seat is given up only while another person plays on', async ({ sitDown }) => {
  const { me, others } = await sitDown(EASY_WIN);
  await me.press('Menu', 'Stop or leave');
  await expect(me.button('Give up my seat')).toBeVisible();
  await others[1].send('unseat', { player: 'p1' });
  await expect(me.button('Give up my seat')).toBeHidden();
});

test('a shared screen shows the piles, scores and code, and no hand', async ({
  sitDown,
  device,
}) => {
  const { me, invite, code } = await sitDown(EASY_WIN);
  const screen = await device(invite);
  await screen.press('More choices', 'Use as a shared screen');
  await expect(screen.text(formatCode(code))).toBeVisible();
  await me.play('8C>N');
  await screen.expectPile('N', '9H 8C');
  await me.press('End turn', 'End turn anyway');
  await expect(me.card('3S')).toBeVisible();
  await me.goto(`${invite}/screen`);
  await me.expectPile('N', '9H 8C');
  expect(await me.cardsIn(me.page.locator('body'))).toEqual(['9H', '8C', '7D', '5C', 'QD']);
  await expect(me.page.locator('body')).not.toContainText('three of spades');
});

test('talk and odd names stay text, and never cover the play', async ({ sitDown }) => {
  const names = ['Ann', '<img src=x>', 'שרה לוי', '👨‍👩‍👧‍👦🃏', 'WWWWWWWWWWWWWWWWWWWW'];
  const hands = ['KH', 'QS', 'JS', 'TS', '8S'];
  const { me, others } = await sitDown({ ...EASY_WIN, names, hands, stock: '' }, PHONE);
  const text = `<b>bold</b> ${'long '.repeat(50)}`.trim();
  await others[1].send('chat', { id: 'a', text });
  const bubble = await me.page.locator('.bubble').boundingBox();
  const lowest = await me.place('S').boundingBox();
  expect(bubble.y).toBeGreaterThanOrEqual(lowest.y + lowest.height);
  await expect(me.page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toContainText([
    'You',
    ...names.slice(1),
  ]);
  expect(await me.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );

  await others[2].send('nudge', { id: 'b', member: 'p0' });
  await me.press('Chat and log, with new messages');
  await me.page.getByRole('textbox', { name: 'Message' }).fill('Hello');
  await me.press('Send');
  await expect(
    me.dialog.getByRole('region', { name: 'Messages' }).getByRole('listitem'),
  ).toHaveText([`<img src=x>: ${text}`, 'שרה לוי 👉 nudges you', 'Ann: Hello']);
});

test('a stand-in is offered for someone who is away, but not once the game is over', async ({
  server,
  sitDown,
}) => {
  const { me, others } = await sitDown({ ...EASY_WIN, rules: { rounds: 1 } });
  others[1].leave();
  await me.press('Menu', 'People');
  await me.pick('Ben');
  await letTimePass(server, me.button('Let the computer stand in'));
  for (const _sheet of ['Ben', 'People']) await me.page.keyboard.press('Escape');
  await me.play('KH>NE 8C>N W>N 2D>W');
  await expect(me.button('Rematch')).toBeVisible();
  await me.press('Menu', 'People');
  await me.pick('Ben');
  await expect(me.button('Remove from the table')).toBeVisible();
  await expect(me.button('Let the computer stand in')).toBeHidden();
});

// Each person is offered only what they may do.
import { claimOnPhone } from './support/claims.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';
import { stage } from './support/stage.ts';

async function say(me, text) {
  await me.page.getByRole('textbox', { name: 'Message' }).fill(text);
  await me.press('Send');
}

test('a stranger with the link reads and changes nothing, until a regular vouches', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const invite = ann.page.url();
  await ann.press('Chat and log');
  await say(ann, 'The key is under the mat');
  await expect(ann.text('Ann: The key is under the mat')).toBeVisible();
  await ann.leave();

  const gus = await device(invite, PHONE);
  await gus.enter('Gus', 'Join table');
  await letTimePass(server, gus.text('Waiting for Ann.'));
  await expect(gus.button('Start game')).toBeHidden();
  await gus.press('Menu', 'Table settings');
  await expect(gus.page.getByLabel('Lock the table')).toBeDisabled();
  await gus.press('Close', 'Chat and log');
  await expect(gus.dialog).not.toContainText('under the mat');

  await ann.goto(invite);
  await ann.pick('Gus');
  await ann.press('Vouch for them');
  await expect(ann.dialog).toBeHidden();
  await expect(gus.dialog).toContainText('under the mat');
  await ann.press('Table settings', 'Clear the chat', 'Delete the messages');
  await expect(gus.dialog).not.toContainText('under the mat');
});

test('a host who is not the owner can lock, and can destroy nothing', async ({
  server,
  device,
}) => {
  const ann = await device(server.url);
  await ann.enter('Ann', 'Create table');
  const ben = await device(ann.page.url());
  await ben.enter('Ben', 'Join table');
  await ann.pick('Ben');
  await ann.press('Vouch for them');
  await ann.leave();
  await letTimePass(server, ben.button('Start game without Ann'));
  await ben.press('Start game without Ann', 'Change players or rules');

  await ben.press('Table settings');
  await ben.page.getByLabel('Lock the table').check();
  await ben.page.getByLabel('Lock the table').uncheck();
  await expect(ben.dialog.getByRole('textbox')).toHaveCount(0);
  await expect(ben.dialog.getByRole('button')).toHaveText(['', 'Plan a game']);
  await ben.press('Close', 'Change the rules', 'House rules');
  await ben.dialog.getByRole('switch').first().click();
  await ben.press('Done');
  await expect(ben.dialog.getByRole('radio', { checked: true })).not.toHaveAccessibleName(/^Our/);
  await expect(ben.text('Only the table’s owner')).toBeHidden();
});

test('such a host is not offered to undo the owner’s lock', async ({ server, device }) => {
  const { linkFor } = await stage(server, { ...EASY_WIN, settings: { locked: true } });
  const ben = await device(linkFor(1));
  await ben.press('Menu', 'People', 'Invite someone');
  await expect(ben.text('This table is locked.')).toBeVisible();
  await expect(ben.button('Unlock the table')).toBeHidden();

  const ann = await device(linkFor(0));
  await ann.press('Menu', 'People', 'Invite someone', 'Unlock the table');
  await expect(ben.text('This table is locked.')).toBeHidden();
});

/** Ben has moved from one phone to another by a claim, with Ann's consent. */
async function afterClaim(server, device) {
  const { invite, linkFor, remote } = await stage(server, EASY_WIN);
  const ann = await remote(0);
  const oldPhone = await device(linkFor(1), PHONE);
  await expect(oldPhone.hand).toBeVisible();
  await oldPhone.leave();
  const newPhone = await claimOnPhone({ server, device }, invite, 'Ben', ann);
  return { invite, ann, oldPhone, newPhone };
}

test('removal ends the way back from the phone that a claim displaced', async ({
  server,
  device,
}) => {
  const { invite, ann, oldPhone, newPhone } = await afterClaim(server, device);
  await ann.send('remove', { member: 'p1', lock: true });
  await expect(newPhone.text('You are no longer at this table')).toBeVisible();
  await oldPhone.goto(invite);
  await expect(oldPhone.page.getByRole('heading')).toHaveText('This table is locked');
  await expect(oldPhone.button('Take my seat back')).toBeHidden();
});

test('someone who once claimed their seat has all the powers of a table handed to them', async ({
  server,
  device,
}) => {
  const { ann, newPhone } = await afterClaim(server, device);
  await ann.send('handOver', { member: 'p1' });
  await newPhone.press('Menu', 'Table settings', 'Delete this table', 'Delete for good');
  await expect(newPhone.button('Play the computer')).toBeVisible();
});

test('a shared screen shows the chat only after a regular’s yes', async ({ sitDown, device }) => {
  const { me, invite } = await sitDown(EASY_WIN);
  const screen = await device(`${invite}/screen`);
  await screen.expectPile('N', '9H');
  await say(me, 'Between us');
  await me.play('8C>N');
  await screen.expectPile('N', '9H 8C');
  await expect(screen.text('Between us')).toBeHidden();
  await screen.press('Menu', 'Ask to show the chat here');
  await expect(screen.text('This screen has asked')).toBeVisible();
  await me.press('Let in');
  await expect(screen.text('This screen has asked')).toBeHidden();
  await say(me, 'Hello, room');
  await expect(screen.text('Hello, room')).toBeVisible();
});

test('a seated player’s second tab is offered no computer’s seat', async ({ sitDown }) => {
  const { me, invite } = await sitDown({ ...EASY_WIN, bots: [1] });
  const tab = await me.newTab(invite);
  await expect(tab.card('KH')).toBeVisible();
  await expect(tab.button('Get a seat')).toBeHidden();
});

test('when a seat changes hands, the heading, rows, standings and review name one player', async ({
  sitDown,
  device,
}) => {
  const { me, invite } = await sitDown({
    ...EASY_WIN,
    rules: { rounds: 1 },
    hands: ['KH', 'QS'],
    stock: 'KD 3S KC 3H',
    moves: 'end end end end',
  });
  await me.press('Menu', 'Stop or leave', 'Give up my seat', 'Give it up');
  const gus = await device(invite, PHONE);
  await gus.enter('Gus', 'Join table');
  await gus.press('Get a seat');
  await gus.tap(gus.dialog.getByRole('listitem').getByRole('button'));
  await me.press('Give seat');
  await gus.play('KH>NE KD>NW KC>SE');
  await expect(gus.roundOver.getByRole('heading')).toHaveText('Ann wins!');
  await expect(gus.roundOver.getByRole('listitem')).toContainText(['Ann', 'Ben']);
  await expect(gus.roundOver).toContainText('Gus finished in Ann’s seat');
  await gus.press('Menu', 'Results and standings');
  await expect(gus.dialog.getByRole('row')).toHaveText([
    'PlayerPlayedWonRounds wonPoints',
    '1 Ann 1112',
    '2 Ben 1000',
  ]);
  await expect(gus.dialog.locator('h4')).toHaveText('Ann won');
  await gus.press('Step through');
  await expect(gus.dialog.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
});

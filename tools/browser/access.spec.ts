import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN, IN_FULL_SWING } from './support/positions.ts';

async function check(device, shown) {
  await expect(shown).toBeVisible();
  await expectAccessible(device, String(shown));
}

test('axe finds nothing on the way to a game', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  await check(me, me.text('Count down'));
  await me.press('Play with friends', 'Create table');
  await check(me, me.text('Please type a name'));
  await me.press('Close', 'How to play');
  await check(me, me.text('Open a corner'));
  await me.press('Close');
  await me.enter('Ann', 'Create table');
  await me.press('Add a computer player');
  await check(me, me.text('Duke'));
  await me.press('Change the rules', 'House rules');
  await check(me, me.text('The deal'));

  const guest = await device(me.page.url());
  await check(guest, guest.text('Ann is here'));
  await guest.enter('Ben', 'Join table');
  await check(guest, guest.text('Waiting for Ann'));
  for (const [path, title] of [
    ['', 'Your tables'],
    ['t/CCCCCCCC', 'No table has'],
    ['nowhere', 'no such page'],
    ['review', 'Open a saved game'],
  ]) {
    await guest.goto(`${server.url}/${path}`);
    await check(guest, guest.text(title));
  }
});

test('axe finds nothing at the table or in its dialogs', async ({ sitDown, device }) => {
  const { me, others, invite: link } = await sitDown(IN_FULL_SWING);
  await others[1].send('chat', { id: 'a', text: 'Hello' });
  await me.card('8S').click();
  await check(me, me.text('Hello'));
  await me.page.setViewportSize(PHONE.viewport);
  await check(me, me.page.getByRole('button', { name: 'Chat and log' }));
  await me.page.getByRole('button', { name: 'Chat and log' }).click();
  await check(me, me.dialog.getByText('Hello', { exact: true }));
  await me.press('Close', 'Menu');
  await check(me, me.button('People'));
  for (const [title, ...way] of [
    ['Cards, sound and help'],
    ['People'],
    ['Invite someone', 'People'],
    ['Table settings'],
    ['Results and standings'],
    ['Use another device', 'You and your language'],
    ['Stop or leave'],
  ]) {
    await me.press(...way, title);
    await check(me, me.dialog.getByRole('heading', { name: title }));
    await me.press('Close', 'Menu');
  }
  const screen = await device(`${link}/screen`);
  await check(screen, screen.text('Join with the code'));
});

test('axe finds nothing in a choice, a result or a review', async ({ sitDown }) => {
  const { me } = await sitDown(
    { ...EASY_WIN, rules: { preset: 'chips', jokers: true, rounds: 1 }, hands: ['*', 'QS'] },
    PHONE,
  );
  await me.play('*Kr>NE');
  await check(me, me.text('What is your joker?'));
  await me.press('joker as a red king');
  await check(me, me.button('Rematch'));
  await me.press('Review this round');
  await check(me, me.button('Next move'));
});

/** Axe cannot judge text on a gradient, so the colors are checked at the felt's lightest. */
test('all text colors have AA contrast on every felt', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN);
  const ratios = await me.page.evaluate(() => {
    const probe = document.body.appendChild(document.createElement('i'));
    const luminance = (token, team = '') => {
      probe.dataset.team = team;
      probe.style.color = `var(--${token})`;
      const [r, g, b] = getComputedStyle(probe)
        .color.match(/\d+/g)
        .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return ['green', 'blue', 'wine', 'slate'].flatMap((felt) => {
      document.documentElement.dataset.felt = felt;
      const inks = [
        ...['ink', 'soft', 'gold-text', 'warning'].map((ink) => luminance(ink)),
        ...[...'01234567'].map((team) => luminance('team', team)),
      ];
      return inks.map((ink) => ink / luminance('felt-light'));
    });
  });
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
});

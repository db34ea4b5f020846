import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

test('a helper sees the hand for one turn and points, and only the player moves', async ({
  sitDown,
  device,
}) => {
  const position = { ...EASY_WIN, hands: [...EASY_WIN.hands, '2C 2H'] };
  const { me, linkFor } = await sitDown(position, PHONE);
  const [ben, cleo] = [await device(linkFor(1), PHONE), await device(linkFor(2))];
  const shown = ben.page.getByRole('group', { name: 'Ann’s cards' }).getByRole('button');
  await expect(ben.button('Help me')).toBeDisabled();
  await me.press('Help me');
  await me.pick('Ben');
  await expect(me.text('Ben can see your cards')).toBeVisible();
  await expect(cleo.text('Ann asked Ben for help')).toBeVisible();
  await expect(shown).toHaveCount(3);

  await ben.press('king of hearts');
  await expect(me.card('KH')).toHaveAttribute('data-pointed');
  await ben.tap(ben.dialog.getByRole('button', { name: /bottom.left/i }));
  await expect(me.text(/Ben: Try the king of hearts in the bottom.left/i)).toBeVisible();
  await expect(cleo.page.locator('[data-pointed]')).toHaveCount(0);
  await expectAccessible(ben);

  await me.tap(me.card('8C'));
  await expect(me.place('N')).toHaveAttribute('data-fit');
  await me.play('KH>SW');
  await expect(shown).toHaveCount(2);
  await ben.reload();
  await ben.press('Suggest ending');
  await expect(me.text('Ben: End your turn.')).toBeVisible();
  await me.press('End turn', 'End turn anyway');
  await expect(ben.myTurn).toBeVisible();
  await expect(ben.dialog).toBeHidden();
});

test('of a hint and a helper’s advice, the later one is lit', async ({ sitDown }) => {
  const { me, others } = await sitDown({ ...EASY_WIN, hands: ['8C 4D', 'QS JH'] }, PHONE);
  const lit = () => me.hand.locator('[data-pointed]').getAttribute('data-card');
  await me.press('Help me');
  await me.pick('Ben');
  await me.press('Hint');
  await expect(me.prompt).toContainText('Try the');
  const hinted = await lit();
  const action = hinted === '8C' ? '4D>E' : '8C>N';
  await others[1].send('point', { after: '#1', action });
  await expect.poll(lit).toBe(action.slice(0, 2));
  await expect(me.prompt).not.toContainText('Try the');

  await me.press('Hint');
  await expect.poll(lit).toBe(hinted);
  await others[1].send('point', { after: '#1', action: 'end' });
  await expect(me.prompt).not.toContainText('Try the');
});

test('the host can forbid Help me, which ends any help under way', async ({ sitDown }) => {
  const { me, others } = await sitDown(EASY_WIN);
  await me.press('Help me');
  await me.pick('Ben');
  await me.press('Menu', 'Table settings');
  await me.dialog.getByText('Allow “Help me”').click();
  await expect.poll(async () => (await others[1].snapshot()).play.helpedHand).toBeUndefined();
  await me.page.keyboard.press('Escape');
  await expect(me.button('Hint')).toBeVisible();
  await expect(me.button('Help me')).toBeHidden();
});

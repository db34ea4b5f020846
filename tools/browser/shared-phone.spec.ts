import { stackDeck } from '../../apps/server/test/support/deck.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { remotePlayer } from './support/stage.ts';

const [MOMS, TIMS] = ['8H 7S 6H 3C 3D 3H 3S', 'QC QD QH QS JC JH JS'];
const DEAL = {
  hands: [MOMS, TIMS, 'TC TD TH TS JD 5C 5D'],
  sides: '9S 2D 2H 2S',
  stock: '4C 4D 4H',
};

test('two play on one phone, with the curtain between their turns', async ({ server, device }) => {
  const phone = await device(server.url, PHONE);
  await phone.enter('Mom', 'Create table');
  await phone.press('Menu', 'You and your language', 'Someone else on this device');
  await phone.enter('Tim', 'Join table');
  const code = phone.page.url().split('/').at(-1);
  const gran = await remotePlayer(server.url, code, 'gran-gran-gran-gran-gran');
  await gran.send('join', { name: 'Gran' });
  async function expectPresent(present) {
    const seen = async () => {
      server.clock.advance(5000);
      return (await gran.snapshot()).room.people.map((one) => one.present);
    };
    await expect.poll(seen).toEqual(present);
  }
  await expect(phone.button('Start game')).toBeVisible();
  await expectPresent([true, true, true]);
  const { host, owner, announcements } = (await gran.snapshot()).room;
  expect([host, announcements[0].deed]).toEqual([owner, 'shareDevice']);

  stackDeck(server, DEAL);
  await phone.press('Start game');
  async function lift(name, hand) {
    await expect(phone.text(`Pass to ${name}`)).toBeVisible();
    await expect(phone.hand).toBeHidden();
    await phone.press('Show my cards');
    await expect
      .poll(async () => (await phone.cardsIn(phone.hand)).sort())
      .toEqual(hand.split(' ').sort());
  }
  await expect(phone.text('Pass to Mom')).toBeVisible();
  await expectAccessible(phone);
  await lift('Mom', MOMS);
  await phone.press('End turn', 'End turn anyway');
  await lift('Tim', TIMS);
  await phone.reload();
  await lift('Tim', TIMS);
  await expectPresent([true, true, true]);
  await phone.press('End turn');
  await expect(phone.page.locator('.curtain')).toContainText('Gran is playing');
  await expect(phone.button('Show my cards')).toBeHidden();
  await phone.page.setViewportSize({ width: 1366, height: 768 });
  await gran.play('end');
  await expect(phone.text('Pass to Mom')).toBeVisible();
  await expect(phone.page.locator('.side-panel')).toContainText('Gran');
  await expect(phone.page.locator('.side-panel .card-symbol')).toHaveCount(0);
  await lift('Mom', `${MOMS} 4C`);
  await phone.press('End turn', 'End turn anyway');

  await phone.press('Tim is not on this device', 'That’s right');
  await expect(phone.card('8H')).toBeVisible();
  await expectPresent([true, false, true]);
});

import { EventEmitter, once } from 'node:events';
import { QUEEN as POSITION } from '../../packages/bots/test/positions.ts';
import { record } from '../../packages/rules/test/table.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const [QUEEN] = record(POSITION).rounds;
const PLAYED_OUT = {
  ...QUEEN,
  moves: `${QUEEN.moves} QS>NE end 8C>W end end end AH>E end end end end end end 7D>W 6S>W N>W QH>N
    JS>N end JD>NE end KS>SE N>SE 8H>N end 4C>W 3H>W E>W 8D>E end end KD>SW QC>SW TH>SE TS>NE 9S>SE
    W>NE 5C>W N>SE 3S>N 2H>N`,
};
const WHY = 'Keeping the queen of spades leaves a red jack with nowhere to go.';

test('a hint to hold back says why, works in an outage, and is not questioned', async ({
  server,
  sitDown,
}) => {
  const { me } = await sitDown(QUEEN, PHONE);
  await me.press('Hint');
  await expect(me.prompt).toHaveText(`End your turn. ${WHY}`);

  await server.stop();
  await me.tap(me.card('AS'));
  await me.press('Hint');
  await expect(me.prompt).toHaveText(`End your turn. ${WHY}`);
  await me.press('End turn');
  await expect(me.myTurn).toBeHidden();
});

test('a hint that comes after a move is not shown', async ({ sitDown }) => {
  const gate = new EventEmitter();
  const isLetThrough = once(gate, 'open');
  const prepare = (context) =>
    context.route('**/assets/learned-*.js', (route) => isLetThrough.then(() => route.continue()));
  const { me } = await sitDown(QUEEN, { prepare });
  await me.press('Hint');
  await expect(me.prompt).toHaveText('Thinking…');
  await me.play('QS>NE');
  gate.emit('open');
  await me.press('Hint');
  await expect(me.prompt).toHaveText('End your turn. Nothing can move.');
});

test('without its weights the coach says so, and can be asked again', async ({ sitDown }) => {
  const prepare = (context) => context.route('**/assets/learned-*.js', (route) => route.abort());
  const { me } = await sitDown(PLAYED_OUT, { prepare });
  await me.press('Review this round');
  await expect(me.text('The coach could not be loaded.')).toBeVisible();
  await me.page.context().unrouteAll();
  await me.press('Load the coach');
  await expect(me.text(WHY)).toBeVisible();
});

test('the coach shows a costly turn, and it can be tried again', async ({ sitDown }) => {
  const { me } = await sitDown(PLAYED_OUT, { ...PHONE, viewport: { width: 360, height: 560 } });
  await me.press('Review this round');
  const finding = me.dialog.getByRole('button', { name: /^Turn 1 cost about [\d.]+ points? Keep/ });
  await me.tap(finding);
  await expect(me.text('It was better to make no move.')).toBeVisible();
  await expect(me.place('N')).toBeInViewport({ ratio: 1 });
  await expect(me.button('Next move')).toBeInViewport();
  await expectAccessible(me);
  await me.tap(finding);
  await expect(me.text('You dealt')).toBeVisible();

  await me.tap(finding);
  await me.press('Try it again');
  await expect(me.page).toHaveURL(/play\/again$/);
  await expect(me.myTurn).toBeVisible();
  await me.expectPile('NE', 'KH');
  expect((await me.cardsIn(me.hand)).sort()).toEqual(QUEEN.hands[0].trim().split(' ').sort());
});

test('the coach praises only turns that it could check', async ({ sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, moves: 'KH>NE 8C>N W>N 2D>W' });
  await me.press('Review this round');
  await expect(me.text('Well played. The coach checked the one turn')).toBeVisible();
  await me.page.getByLabel('Whose play to review').selectOption('Ben');
  await expect(me.text('No turn left a choice')).toBeVisible();
});

import { EventEmitter, once } from 'node:events';
import { QUEEN as POSITION } from '../../packages/bots/test/positions.ts';
import { record } from '../../packages/rules/test/table.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const [QUEEN] = record(POSITION).rounds;
/** Ann passes up a way out, which the coach finds whatever its weights are. */
const MISSED = { ...EASY_WIN, hands: ['KH 8C 2D', '4D'], moves: 'end 4D>E' };
const WHY = 'Ending the turn missed a way to play every card.';

test('a hint says why, and once the coach is loaded works in an outage', async ({
  server,
  sitDown,
}) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  const hint = /^Try the .+ Every card can be played this turn\.$/;
  await me.press('Hint');
  await expect(me.prompt).toHaveText(hint);

  await server.stop();
  await me.tap(me.card('2D'));
  await expect(me.prompt).not.toHaveText(hint);
  await me.press('Hint');
  await expect(me.prompt).toHaveText(hint);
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
  const { me } = await sitDown(MISSED, { prepare });
  await me.press('Review this round');
  await expect(me.text('The coach could not be loaded.')).toBeVisible();
  await me.page.context().unrouteAll();
  await me.press('Load the coach');
  await expect(me.text(WHY)).toBeVisible();
});

test('the coach shows a costly turn, and it can be tried again', async ({ sitDown }) => {
  const { me } = await sitDown(MISSED, { ...PHONE, viewport: { width: 360, height: 560 } });
  await me.press('Review this round');
  const finding = me.dialog.getByRole('button', { name: /^Turn 1 .*Ending the turn/ });
  await me.tap(finding);
  await expect(me.text('Step on to see the better play.')).toBeVisible();
  await expect(me.place('N')).toBeInViewport({ ratio: 1 });
  await expect(me.button('Next move')).toBeInViewport();
  await expectAccessible(me);
  await me.tap(finding);
  await expect(me.text('Ben dealt')).toBeVisible();

  await me.tap(finding);
  await me.press('Try it again');
  await expect(me.page).toHaveURL(/play\/again$/);
  await expect(me.myTurn).toBeVisible();
  await me.expectPile('N', '9H');
  expect((await me.cardsIn(me.hand)).sort()).toEqual(MISSED.hands[0].split(' ').sort());

  // A friend would get the whole round, and not this second try at a part of it.
  await me.play('KH>NE 8C>N W>N 2D>W');
  await me.press('Review this round');
  await expect(me.page.getByRole('region', { name: 'Coach' })).toBeVisible();
  await expect(me.button('Challenge a friend')).toHaveCount(0);
});

test('the coach calls a computer by its name in the reader’s language', async ({ sitDown }) => {
  const gapLeft = {
    hands: ['2D 4C 6C', '4D'],
    piles: { N: '9H', E: '8C', S: 'JH', W: 'JD' },
    moves: 'E>N end 4D>E',
  };
  const { me } = await sitDown(
    { ...EASY_WIN, ...gapLeft, names: ['Ann', 'Duke'], bots: [1] },
    { locale: 'de' },
  );
  await me.press('Rückblick auf die Runde');
  await expect(me.page.locator('.finding')).toContainText('Herzog');
});

test('the coach praises only turns that it could check', async ({ sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, moves: 'KH>NE 8C>N W>N 2D>W' });
  await me.press('Review this round');
  await expect(me.text('Well played. The coach checked the one turn')).toBeVisible();
  await me.page.getByLabel('Whose play to review').selectOption('Ben');
  await expect(me.text('No turn left a choice')).toBeVisible();
});

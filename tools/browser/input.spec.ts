import { centerOf } from './support/device.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { EASY_WIN } from './support/positions.ts';

const LIVELY_PHONE = { ...PHONE, reducedMotion: 'no-preference' };

async function startAgainstBot(me, press = (name) => me.press(name)) {
  await press('Play with friends');
  await me.page.getByLabel('Your name').fill('Ann');
  for (const name of ['Create table', 'Add a computer player', 'Start game']) await press(name);
}

async function playRoundWithBot(server, me, makeMove, endTurn) {
  const over = me.roundOver;
  await letTimePass(server, me.myTurn.or(over));
  while (!(await over.isVisible())) {
    await me.takeTurn(makeMove, endTurn);
    await letTimePass(server, me.myTurn.or(over));
  }
  await expect(me.prompt).toContainText('went out');
  await expect(me.page.getByRole('log')).toContainText('You played');
}

/** Presses a key until the focus is where it should be. */
async function reach(me, key, target) {
  for (let presses = 0; presses < 30; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await me.page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

async function activate(me, target) {
  if (await target.evaluate((element) => element.matches('.hand *'))) {
    await reach(me, 'Tab', me.hand.locator('[tabindex="0"]'));
    await me.page.keyboard.press('Home');
    await reach(me, 'ArrowRight', target);
  } else await reach(me, 'Tab', target);
  await me.page.keyboard.press('Enter');
}

test('a round by taps alone, with the cards in motion', async ({ server, device }) => {
  const me = await device(server.url, LIVELY_PHONE);
  await startAgainstBot(me);
  await playRoundWithBot(server, me);
});

test('a round by touch drags alone', async ({ server, device }) => {
  const me = await device(server.url, PHONE);
  await startAgainstBot(me);
  await playRoundWithBot(server, me, (move) => me.dragMove(move));
});

test('a round by keyboard alone', async ({ server, device }) => {
  const me = await device(server.url);
  await startAgainstBot(me, (name) => activate(me, me.button(name)));
  const makeMove = async (move) => {
    await activate(me, me.sourceOf(move));
    await activate(me, me.place(move.to));
  };
  await playRoundWithBot(server, me, makeMove, () => activate(me, me.button('End turn')));
  await activate(me, me.button('Next round'));
  await expect(me.roundOver).toBeHidden();
  await expect(me.hand.locator(':focus')).toBeVisible();
});

test('the focus follows a move, and moves are announced', async ({ sitDown }) => {
  const { me, others } = await sitDown(EASY_WIN);
  await activate(me, me.button('eight of clubs'));
  await expect(me.place('N')).toBeFocused();
  await expect(me.place('N')).toHaveAccessibleName('Top pile: nine of hearts, fits here');
  await me.page.keyboard.press('ArrowDown');
  await expect(me.place('S')).toBeFocused();
  await me.page.keyboard.press('Escape');
  await expect(me.button('eight of clubs')).toBeFocused();
  await me.page.keyboard.press('Enter');
  await me.page.keyboard.press('Enter');
  await expect(me.button('two of diamonds')).toBeFocused();
  const lastSaid = me.page.getByRole('log').getByRole('paragraph').last();
  await expect(me.page.getByRole('log')).toContainText('Round 1. Ben dealt. Your turn.');
  await expect(lastSaid).toHaveText('You played the eight of clubs on the top pile.');
  await me.press('End turn', 'End turn anyway');
  await expect(lastSaid).toHaveText('You drew the three of spades.');
  for (const [action, said] of [
    ['W>N', 'Ben put the left pile on the top pile.'],
    ['undo', 'Ben took back a move.'],
    ['end', 'Ben passed. Ben drew a card.'],
  ]) {
    await others[1].play(action);
    await expect(lastSaid).toHaveText(said);
  }
  await expect(me.page).toHaveTitle(/Your turn/);
});

test('a mouse drag is forgiven a near miss, and a card slips under', async ({ sitDown }) => {
  const { me } = await sitDown({
    ...EASY_WIN,
    rules: { slipUnder: true },
    hands: ['8C 6H 2D', 'QS'],
  });
  const top = await me.place('N').boundingBox();
  await me.card('8C').hover();
  await me.page.mouse.down();
  await me.page.mouse.move(top.x - 10, top.y + 40, { steps: 3 });
  await me.page.mouse.up();
  await me.expectPile('N', '9H 8C');
  // A pile that is put back at its edge stays, though a place where it fits is near.
  const left = await me.place('W').boundingBox();
  await me.place('W').hover();
  await me.page.mouse.down();
  await me.page.mouse.move(left.x + left.width - 12, left.y + 12, { steps: 3 });
  await me.page.mouse.up();
  await me.expectPile('W', '7D');
  await me.place('W').dragTo(me.place('N'), { steps: 3 });
  await me.expectPile('N', '9H 8C 7D');
  await me.card('6H').click();
  await expect(me.place('E')).toContainText('Under');
  await me.place('E').click();
  await me.expectPile('E', '6H 5C');
});

test('a drop goes only where it fell, and a tap that slides is a tap', async ({ sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, piles: { N: '9H', S: 'QD', NE: 'KS' } }, PHONE);
  // The edge of the pile that is nearest to the gap on the right.
  const top = await me.place('N').boundingBox();
  await me.slide(me.card('2D'), { x: top.x + top.width - 2, y: top.y + top.height - 2 });
  await me.touch('touchEnd');
  await expect(me.prompt).toHaveText('A red 2 needs a black 3.');

  const king = await me.card('KH').boundingBox();
  const edge = { x: king.x + king.width - 4, y: king.y + 30 };
  await me.touch('touchStart', edge);
  await me.touch('touchMove', { ...edge, x: edge.x + 18 });
  await me.touch('touchEnd');
  await expect(me.card('KH')).toHaveAttribute('aria-pressed', 'true');
  await expect(me.page.locator('.ghost')).not.toBeAttached();
  expect(await me.cardsIn(me.hand)).toEqual(['KH', '8C', '2D']);

  await me.press('Stock: 6 cards');
  await expect(me.prompt).toHaveText('Cards are drawn for you when you end your turn.');
  await me.touch('touchStart', await centerOf(me.place('NE')));
  await me.touch('touchMove', await centerOf(me.place('E')));
  await me.touch('touchEnd');
  await expect(me.prompt).toHaveText('A corner pile never moves.');
  await me.expectPile('E', '');
});

test('a snapshot, a second finger and a canceled touch make no stray move', async ({ sitDown }) => {
  const { me, others } = await sitDown(EASY_WIN, LIVELY_PHONE);
  const target = await centerOf(me.place('N'));
  await me.slide(me.card('8C'), target);
  await me.touch('touchCancel');
  await expect(me.page.locator('.ghost')).not.toBeAttached();
  await me.expectPile('N', '9H');

  await me.slide(me.card('8C'), target);
  await others[1].send('join', { name: 'Benjamin' });
  await expect(me.text('Benjamin')).toBeVisible();
  await me.touch('touchStart', { ...target, id: 0 }, { ...(await centerOf(me.card('KH'))), id: 1 });
  await me.touch('touchEnd');
  await me.expectPile('N', '9H 8C');
  expect(await me.cardsIn(me.hand)).toEqual(['KH', '2D']);
});

test('a drag ends however its pointer does', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN);
  const { page } = me;
  const target = await centerOf(me.place('N'));
  const ghost = page.locator('.ghost');
  const screen = await page.context().newCDPSession(page);
  for (const lose of [
    () => screen.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 5, y: 5, buttons: 0 }),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.keyboard.press('Escape'),
  ]) {
    await me.card('8C').hover();
    await page.mouse.down();
    await page.mouse.move(target.x, target.y, { steps: 3 });
    await expect(ghost).toBeAttached();
    await lose();
    await expect(ghost).not.toBeAttached();
    await page.mouse.up();
    await me.expectPile('N', '9H');
  }
});

test('a slip sorts nothing, and a drag sorts only this round', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  const king = await me.card('KH').boundingBox();
  const edge = { x: king.x + king.width - 4, y: king.y + 30 };
  await me.touch('touchStart', edge);
  await me.touch('touchMove', { ...edge, x: edge.x + 36 });
  await me.touch('touchEnd');
  await expect(me.card('KH')).toHaveAttribute('aria-pressed', 'true');
  expect(await me.cardsIn(me.hand)).toEqual(['KH', '8C', '2D']);

  await me.slide(me.card('2D'), await centerOf(me.card('KH')));
  await me.touch('touchEnd');
  await expect.poll(() => me.cardsIn(me.hand)).toEqual(['2D', 'KH', '8C']);
  const saved = await me.page.evaluate('localStorage["kings-corner:preferences"]');
  expect(JSON.parse(saved).sort).toBe('rank');
});

test('an illegal try says why, and End turn points at a compulsory card', async ({ sitDown }) => {
  const { me } = await sitDown({
    ...EASY_WIN,
    rules: { mustPlay: 'kings' },
    hands: ['KH 7H', 'QS'],
  });
  await me.play('7H>E');
  await expect(me.prompt).toHaveText('A red 7 needs a black 8.');
  await me.place('NE').click();
  await expect(me.prompt).toHaveText('Only a king can open a corner.');
  await me.press('End turn');
  await expect(me.prompt).toContainText('First you must play the king of hearts');
  await expect(me.card('KH')).toHaveAttribute('data-pointed');
});

test('with the stock empty, a pass is refused until some move is made', async ({ sitDown }) => {
  const piles = { N: '9H', E: '5C', S: 'QD', W: '3S' };
  const { me } = await sitDown(
    { rules: { playOut: true }, hands: ['8C 4D AH', 'AS'], piles },
    PHONE,
  );
  await me.press('End turn');
  await expect(me.prompt).toContainText('you cannot pass while a card fits. You could still play');
  await expect(me.card('8C')).toHaveAttribute('data-pointed');
  await me.play('4D>E');
  await me.press('Undo');
  await expect(me.prompt).toHaveText(/^Your turn. The stock is empty, so you cannot pass/);
  await me.play('4D>E');
  await me.press('End turn', 'End turn anyway');
  await expect(me.prompt).toHaveText('Ben is playing.');
});

test('help lights places and hints, until the host forbids it', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN);
  await expect(me.prompt).toContainText('Play a card on one that is one higher');
  await me.press('Hint');
  await expect(me.prompt).toContainText(/^Try the /);
  await me.card('KH').click();
  await expect(me.page.locator('[data-fit]')).toHaveText(['Here', 'Here', 'Here', 'Here']);
  await expect(me.prompt).toHaveText('Put it in an empty corner.');

  await me.press('Menu', 'Table settings');
  await me.page.getByLabel('Allow help').uncheck();
  await me.press('Close');
  await expect(me.button('Hint')).toBeHidden();
  await expect(me.page.locator('[data-fit]')).toHaveCount(0);
  await me.press('End turn');
  await expect(me.prompt).toHaveText('Ben is playing.');
});

test('any pile spreads out', async ({ sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, piles: { NE: 'KS QH JC', N: '9H 8S' } }, PHONE);
  await me.tap(me.place('NE'));
  await expect(me.dialog.getByRole('img')).toHaveAccessibleName(
    'king of spades, queen of hearts and jack of clubs',
  );
  await me.press('Close');
  await me.tap(me.place('N'));
  await me.press('Spread');
  await expect(me.dialog.getByRole('img')).toHaveAccessibleName(
    'nine of hearts and eight of spades',
  );
});

test('the order of the hand and the look of the table are remembered', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  await me.press('Menu', 'Cards, sound and help');
  for (const label of ['By color', 'Wine', 'Mark red cards', 'Left-handed', 'Mute']) {
    await me.page.getByLabel(label).check();
  }
  await me.press('Close');
  expect(await me.cardsIn(me.hand)).toEqual(['8C', 'KH', '2D']);
  await me.slide(me.card('2D'), await centerOf(me.card('8C')));
  await me.touch('touchEnd');
  await expect.poll(() => me.cardsIn(me.hand)).toEqual(['2D', '8C', 'KH']);

  await me.reload();
  await expect.poll(() => me.cardsIn(me.hand)).toEqual(['2D', '8C', 'KH']);
  await expect(me.card('KH').locator('.pip').first()).toHaveCSS('fill', 'rgb(255, 255, 255)');
  expect((await centerOf(me.button('End turn'))).x).toBeLessThan(
    (await centerOf(me.button('Undo'))).x,
  );
  await me.press('Menu', 'Cards, sound and help');
  for (const label of ['Wine', 'Mute']) await expect(me.page.getByLabel(label)).toBeChecked();
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion}, an opponent's card ${moves ? 'flies' : 'does not fly'}`, async ({
    sitDown,
  }) => {
    const { me, others } = await sitDown(
      { ...EASY_WIN, hands: ['KH', '8S QS'], moves: 'end' },
      { reducedMotion },
    );
    await me.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.flown = [];
      Element.prototype.animate = function (...args) {
        window.flown.push(this.dataset.card);
        return animate.apply(this, args);
      };
    });
    await others[1].play('8S>N');
    await me.expectPile('N', '9H 8S');
    expect((await me.page.evaluate(() => window.flown)).includes('8S')).toBe(moves);
  });
}

test('a king is hailed in its corner, and a hand is dealt a card at a time', async ({
  sitDown,
}) => {
  const { me, remote } = await sitDown(EASY_WIN, LIVELY_PHONE);
  await me.page.evaluate(() => {
    const { animate } = Element.prototype;
    Object.assign(window, { bursts: 0, delays: [] });
    Element.prototype.animate = function (frames, timing) {
      if (this.matches('.burst')) window.bursts += 1;
      if (this.matches('.hand *') && timing.delay > 0) window.delays.push(timing.delay);
      return animate.call(this, frames, timing);
    };
  });
  await me.play('KH>NE');
  await expect.poll(() => me.page.evaluate('bursts')).toBe(1);
  await me.play('8C>N W>N 2D>W');
  await expect(me.roundOver).toBeVisible();
  await (await remote(0)).send('deal', { round: 1 });
  await expect.poll(() => me.page.evaluate('new Set(delays).size')).toBe(7);
});

test('a card in flight takes no tap', async ({ sitDown }) => {
  const { me } = await sitDown({ ...EASY_WIN, moves: '8C>N' }, LIVELY_PHONE);
  await me.page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });
  await me.press('Undo');
  // The eight is held at the start of its way back, over the pile that it left.
  const { x, y } = await centerOf(me.card('8C').locator('.card'));
  await me.page.touchscreen.tap(x, y);
  await expect(me.place('N')).toHaveAttribute('aria-pressed', 'true');
});

test('a card that is up when time runs out is put down', async ({ server, sitDown }) => {
  const { me, others } = await sitDown({ ...EASY_WIN, settings: { timer: 30 } });
  await me.tap(me.card('8C'));
  await expect(me.card('8C')).toHaveAttribute('aria-pressed', 'true');
  server.clock.advance(30_000);
  await expect(me.text('Time ran out')).toBeVisible();
  await others[1].play('end');
  await expect(me.myTurn).toBeVisible();
  await expect(me.card('8C')).toHaveAttribute('aria-pressed', 'false');
});

test('a sure move is made as the finger lands, and its lift picks nothing up', async ({
  sitDown,
}) => {
  const { me } = await sitDown(EASY_WIN, PHONE);
  await me.tap(me.card('8C'));
  await me.touch('touchStart', await centerOf(me.place('N')));
  await me.expectPile('N', '9H 8C');
  await me.touch('touchEnd');
  // Had the lift picked up the pile, the next tap would try to put it down.
  await me.play('W>N');
  await me.expectPile('N', '9H 8C 7D');
});

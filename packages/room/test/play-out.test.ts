import { EMPTY_LAYOUT, gameFromDeal } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { gameOf, SECOND } from './gathering.ts';

test('with the stock empty a pass is refused, and the timer plays one card and no more', async () => {
  const [room, ann, ben] = await gameOf(2, { timer: 60 });
  const deal = {
    dealer: 1,
    hands: [['8C', '4D', 'AH'], ['AS']],
    layout: { ...EMPTY_LAYOUT, N: ['9H'], E: ['5C'], S: ['QD'], W: ['3S'] },
    stock: [],
  };
  const { match, ...saved } = await room.saved();
  const game = gameFromDeal(match.game.rules, match.game.seating, deal);
  await room.amend(() => ({ room: { ...saved, match: { ...match, game } }, entries: [] }));
  await ann.refused('must-play', 'move', { id: 'a', after: ann.state.play.last, action: 'end' });
  await room.wait(60 * SECOND);
  expect(ann.state.play.piles).toMatchObject({ N: '9H 8C', E: '5C' });
  expect(ben.isOnTurn).toBe(true);
});

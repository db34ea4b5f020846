import { viewAfter } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { movesOut } from '../src/compact/translate.ts';
import { hint } from '../src/index.ts';
import { afterTurn, randomPositions, spell, viewAt, viewOnTurn } from './positions.ts';

function followed(view) {
  if (view.hand.length === 0) return [];
  const action = hint(view);
  return action.kind === 'end' ? [action] : [action, ...followed(viewAfter(view, action))];
}

test('following hints finishes any turn legally, and goes out if that is possible', () => {
  for (const game of randomPositions(250, 51)) {
    const view = viewOnTurn(game);
    const { ending } = afterTurn(game, followed(view)).round;
    expect(ending?.out === view.seat).toBe(movesOut(view) !== null);
  }
});

const jokers = { jokers: true };
test.each([
  ['ends a turn with no move', { hands: '7C 7S | AS' }, 'end'],
  ['holds no card back', { hands: 'KH QS 6C 6S | AS' }, 'KH>NE QS>NE end'],
  [
    'gives a gap to the longest run',
    { hands: 'QC 7C 6D 5S | AS', piles: 'W: | E: 2C' },
    '7C>W 6D>W 5S>W end',
  ],
  [
    'gives a gap to the costliest card',
    { rules: { cardValues: 'aces50' }, hands: 'QC AD | AS', piles: 'W:' },
    'AD>W end',
  ],
  ['keeps a joker early on', { rules: jokers, hands: '* 9C 9S 6C | AS AC AD', stock: '2C' }, 'end'],
  [
    'spends a joker when an opponent is nearly out',
    { rules: jokers, hands: '* 9C 9S 7D | AS', piles: 'S: AH | W: AD', stock: '2C' },
    '*8b>N 7D>N end',
  ],
])('a hint %s', (_, setup, line) => {
  expect(spell(followed(viewAt(setup)))).toBe(line);
});

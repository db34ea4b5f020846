import { CLASSIC, cardMoves, formatAction, mapPlaces, pileMoves } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { sureMove } from '../src/screens/table/input/sure-move.ts';

const FULL = { N: 'AH', E: 'AC', S: 'AS', W: 'AD' };
const CORNERED = { N: 'QD', NE: 'KS QH' };

test.each([
  ['one pile', '8C', { N: '9H' }, {}, '8C>N'],
  ['two piles', '8C', { N: '9H', S: '9D' }, {}, '8C>N'],
  ['two gaps', '8C', { E: '', W: '' }, {}, '8C>E'],
  ['a pile or a gap', '8C', { N: '9H', W: '' }, {}, undefined],
  ['a corner or a gap', 'KH', { W: '', NW: 'KS', NE: 'KC' }, {}, 'KH>SE'],
  ['a side or a corner', 'JC', CORNERED, {}, 'JC>NE'],
  [
    'a side or a corner that pays',
    'JC',
    CORNERED,
    { scoring: 'chips', cornerReward: 3 },
    undefined,
  ],
  ['a gap or a slip', '8C', { N: '7H', W: '' }, { slipUnder: true }, undefined],
  ['any face', '*', { N: '9H' }, { jokers: true }, undefined],
  ['two piles', 'W', { W: '8C 7H', N: '9H', S: '9D' }, {}, 'W>N'],
  ['no place', '8C', {}, {}, undefined],
])('with %s for %s', (_, item, piles, rules, expected) => {
  const layout = mapPlaces((place) => ({ ...FULL, ...piles })[place]?.match(/\S+/g) ?? []);
  const position = { rules: { ...CLASSIC, ...rules }, layout, hand: [item] };
  const move = sureMove(
    position,
    item in layout ? pileMoves(position, item) : cardMoves(position, item),
  );
  expect(move && formatAction(move)).toBe(expected);
});

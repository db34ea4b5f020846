import { expect, test } from 'vitest';
import {
  everyAction,
  formatAction,
  formatTurn,
  parseAction,
  parseCard,
  parseFace,
  parseTurn,
  splitList,
  withoutCard,
} from '../src/index.ts';

test.each([
  ['9H>N', '9H>N'],
  ['JH<E', 'JH<E'],
  ['N>NE', 'N>NE'],
  ['*9r>N', '*9r>N'],
  ['*kB>ne', '*Kb>NE'],
  ['*10r<s', '*Tr<S'],
  ['10h>sw', 'TH>SW'],
  ['undo', 'undo'],
  ['End', 'end'],
])('%s is read as %s', (typed, written) => {
  expect(formatAction(parseAction(typed))).toBe(written);
});

test('each action has a spelling of its own, which is read back as it', () => {
  const actions = everyAction();
  const spellings = actions.map(formatAction);
  expect(new Set(spellings).size).toBe((2 * (52 + 26) + 8) * 8 + 2);
  expect(spellings.map(parseAction)).toEqual(actions);
});

test.each(['', '9H', '9H>', '>N', '9H>X', '1H>N', '*>N', '*9H>N', 'N<E', 'N>E>S', '9H>>N', 'pass'])(
  '%j is no move',
  (typed) => expect(parseAction(typed)).toBeNull(),
);

test.each([
  ['10s', 'TS', 'TS'],
  ['*', '*', null],
  ['*9r', null, '*9r'],
  ['constructor', null, null],
])('%s is %s in a hand and %s on the table', (typed, card, face) => {
  expect([parseCard(typed), parseFace(typed)]).toEqual([card, face]);
});

test('spaces, commas and line breaks all separate a list', () => {
  expect(splitList(' 9H,8C ,  7D\t6S\r\n5H\u00a04C, ')).toEqual([
    '9H',
    '8C',
    '7D',
    '6S',
    '5H',
    '4C',
  ]);
});

test.each([
  ['', { moves: [], drawn: [] }],
  ['+? +?', { moves: [], drawn: [null, null] }],
  ['N>NE +5S', { moves: [{ kind: 'pile', from: 'N', to: 'NE' }], drawn: ['5S'] }],
])('the turn %j is read and written', (text, turn) => {
  expect(parseTurn(text)).toEqual(turn);
  expect(formatTurn(turn)).toBe(text);
});

test('taking a card from a hand takes one copy, and nothing if it is absent', () => {
  expect(withoutCard(['*', '*', 'AS'], '*')).toEqual(['*', 'AS']);
  expect(withoutCard(['KS', 'AS'], '2C')).toEqual(['KS', 'AS']);
});

import { formatTurn, parseTurn } from '@kings-corner/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySnapshot, LIMITS, tidyText } from '../src/index.ts';

test.each(['', '+?', 'N>NE 8C>N +5S', '*9r>N JH<E +* +?'])('a turn reads back: "%s"', (text) => {
  expect(formatTurn(parseTurn(text))).toBe(text);
});

test.each([
  [' a \t\n b ', 'a b'],
  ['a \0 b', 'a b'],
  ['\u202Eabc\u2066', 'abc'],
  ['e\u0301\uD800', 'é'],
  [`x${'\u0316'.repeat(50)}`, `x${'\u0316'.repeat(4)}`],
  [`x${'\u0316\u200D'.repeat(50)}\u0316`, `x${'\u0316\u200D'.repeat(3)}\u0316`],
  ['မျှော်လင့်', 'မျှော်လင့်'.normalize()],
  ['ཧྐྵྨླྺྼྻྂ ကြွှောင်း', 'ཧྐྵྨླྺྼྻྂ ကြွှောင်း'],
  [`ก${'\u0E49'.repeat(50)}`, `ก${'\u0E49'.repeat(12)}`],
  ['🏳️‍🌈 नमस्ते', '🏳️‍🌈 नमस्ते'],
])('text is tidied: %j', (typed, kept) => {
  expect(tidyText(typed)).toBe(kept);
});

test('tidy text is one well-formed line', () => {
  const units = fc.array(fc.nat(0xffff)).map((codes) => String.fromCharCode(...codes));
  const property = fc.property(units, (text) => !/[\p{Cc}\p{Cs}\u2028]| {2}/u.test(tidyText(text)));
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

const room = { game: {} };
const known = { version: 5, room, play: { logFrom: 0, log: ['a', 'b'] }, chat: [{ number: 1 }] };

test('a snapshot replaces the log from its first turn on, and keeps the parts it leaves out', () => {
  const next = applySnapshot(known, { version: 6, play: { logFrom: 1, log: ['c', 'd'] } });
  expect(next).toEqual({ ...known, version: 6, play: { logFrom: 0, log: ['a', 'c', 'd'] } });
});

test('an older snapshot is ignored, unless it answers `open`', () => {
  const older = { version: 4, room: { game: null } };
  expect(applySnapshot(known, older)).toBe(known);
  expect(applySnapshot(null, older)).toEqual({ ...older, play: null, chat: [] });
});

test('a snapshot that leaves a hole asks for the table to be opened again', () => {
  expect(applySnapshot(known, { version: 9, play: { logFrom: 3, log: [''] } })).toBeNull();
  expect(applySnapshot(null, { version: 9 })).toBeNull();
});

test('only the latest chat is kept', () => {
  const chat = Array.from({ length: LIMITS.chatKept }, (_, index) => ({ number: index + 2 }));
  expect(applySnapshot(known, { version: 6, chat }).chat).toEqual(chat);
});

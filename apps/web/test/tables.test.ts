import { expect, test } from 'vitest';
import { listedTables } from '../src/base/session/tables.ts';

function served(code, day, { standing = 'member', isYourTurn = false } = {}) {
  const usedAt = new Date(2030, 0, day).toISOString();
  return { code, usedAt, isYourTurn, phase: 'playing', you: [{ member: 'm1', standing }] };
}

const codes = (tables) => tables.map(({ code }) => code).join(' ');

test('tables that need the reader come first, and the rest by their last use', () => {
  const own = [
    served('A', 9),
    served('B', 2, { isYourTurn: true }),
    served('C', 1, { standing: 'displaced' }),
    served('D', 3),
  ];
  expect(codes(listedTables(own))).toBe('B C A D');
});

test('of slow tables, the nearest deadline leads, and an unseen result follows the turns', () => {
  const own = [
    { ...served('A', 9), slow: { remaining: 1 } },
    { ...served('B', 1), slow: { hasUnseen: true } },
    { ...served('C', 8, { isYourTurn: true }), slow: { remaining: null } },
    { ...served('D', 2, { isYourTurn: true }), slow: { remaining: 50 } },
  ];
  expect(codes(listedTables(own))).toBe('D C B A');
});

test('a table that the person has left is listed only while someone else on the device is there', () => {
  const [left, shared] = ['A', 'B'].map((code) => served(code, 1, { standing: 'former' }));
  shared.you.push({ member: 'm2', standing: 'member' });
  expect(codes(listedTables([left, shared]))).toBe('B');
});

import { expect, test, vi } from 'vitest';

vi.mock('../src/browser/page.ts', () => ({ BASE: new URL('http://localhost/') }));
vi.stubGlobal('window', { addEventListener() {} });
const { mergeTables } = await import('../src/person/tables.ts');

function served(code, day, { standing = 'member', isYourTurn = false } = {}) {
  const usedAt = new Date(2030, 0, day).toISOString();
  return { code, usedAt, isYourTurn, phase: 'playing', you: [{ member: 'm1', standing }] };
}

function held(code, day, { standing = 'member', whose = null } = {}) {
  return { code, tableName: code, member: 'm2', seenAt: +new Date(2030, 0, day), standing, whose };
}

const codes = (tables) => tables.map(({ code }) => code).join(' ');

test('tables that need the reader come first, and the rest by their last use', () => {
  const own = [
    served('A', 9),
    served('B', 2, { isYourTurn: true }),
    served('C', 1, { standing: 'displaced' }),
    served('D', 3),
  ];
  expect(codes(mergeTables(own, [held('E', 5)]))).toBe('B C A E D');
});

test('of slow tables, the nearest deadline leads, and an unseen result follows the turns', () => {
  const own = [
    { ...served('A', 9), slow: { remaining: 1 } },
    { ...served('B', 1), slow: { hasUnseen: true } },
    { ...served('C', 8, { isYourTurn: true }), slow: { remaining: null } },
    { ...served('D', 2, { isYourTurn: true }), slow: { remaining: 50 } },
  ];
  expect(codes(mergeTables(own, []))).toBe('D C B A');
});

test('a table is listed once, as the server knows it', () => {
  const tables = mergeTables([served('A', 1)], [held('A', 9), held('B', 2), held('B', 1)]);
  expect(tables).toMatchObject([
    { code: 'B', phase: null },
    { code: 'A', phase: 'playing' },
  ]);
});

test('a table that the person has left is listed only for a guest who is still there', () => {
  const own = ['A', 'B'].map((code) => served(code, 1, { standing: 'former' }));
  const here = [
    held('A', 1, { whose: 'own' }),
    held('B', 1, { whose: 'guest' }),
    held('C', 1, { standing: 'ended' }),
  ];
  expect(codes(mergeTables(own, here))).toBe('B');
});

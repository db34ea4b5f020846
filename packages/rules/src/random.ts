import { itemAt } from './lists.ts';

/** Gives a whole number from 0 up to but not including `bound`. */
export type Random = (bound: number) => number;

/** Repeatable, and so for bots and tests only: a real deal needs a cryptographic source. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return itemAt(items, random(items.length));
}

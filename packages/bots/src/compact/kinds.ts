import { colorOf, type Face, KING, rankOf } from '@kings-corner/rules';

/**
 * A set of kinds, one bit each. A kind is a rank and a color, which is all that a move asks of a
 * card. Higher ranks have higher bits, and the kind that fits on another lies two bits below it.
 */
export type Kinds = number;
/** A set with exactly one member. */
type Kind = Kinds;

export const KIND_COUNT = 26;
export const ALL_KINDS: Kinds = (1 << KIND_COUNT) - 1;
export const KINGS: Kinds = fromRank(KING);

export function kindOf(face: Face): Kind {
  const rank = rankOf(face);
  const ladder = (rank + (colorOf(face) === 'r' ? 1 : 0)) % 2;
  return 1 << (2 * (rank - 1) + ladder);
}

/** The kinds that fit on these. */
export function below(kinds: Kinds): Kinds {
  return kinds >> 2;
}

/** The kinds that these fit on. */
export function above(kinds: Kinds): Kinds {
  return (kinds << 2) & ALL_KINDS;
}

/** The highest member, or 0 for an empty set. */
export function highest(kinds: Kinds): Kind {
  return kinds && 1 << (31 - Math.clz32(kinds));
}

/** The lowest member, or 0 for an empty set. */
export function lowest(kinds: Kinds): Kind {
  return kinds & -kinds;
}

/** Both colors of this rank and of every higher one. */
function fromRank(rank: number): Kinds {
  return ALL_KINDS & (-1 << (2 * (rank - 1)));
}

/** Highest first. */
export function members(kinds: Kinds): Kind[] {
  const found: Kind[] = [];
  for (let rest = kinds; rest !== 0; rest ^= highest(rest)) found.push(highest(rest));
  return found;
}

export function count(kinds: Kinds): number {
  let total = 0;
  for (let rest = kinds; rest !== 0; rest &= rest - 1) total += 1;
  return total;
}

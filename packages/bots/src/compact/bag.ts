import { ALL_KINDS, below, count, type Kinds } from './kinds.ts';

/**
 * Kinds with repeats: up to eight of each, for the four cards and four jokers of two packs.
 * It holds a binary counter for each kind, one set for each digit, and so counts them all at once.
 */
export class Bag {
  /** The kinds that are in the bag at least once. */
  once: Kinds = 0;
  ones: Kinds = 0;
  twos: Kinds = 0;
  fours: Kinds = 0;
  eights: Kinds = 0;

  /** Adds one of each of these kinds. */
  add(kinds: Kinds): void {
    const carry = this.ones & kinds;
    this.once |= kinds;
    this.ones ^= kinds;
    if (carry === 0) return;
    this.eights |= this.fours & this.twos & carry;
    this.fours ^= this.twos & carry;
    this.twos ^= carry;
  }

  /** Takes out one of each of these kinds, where there is one. */
  remove(kinds: Kinds): void {
    const held = this.once & kinds;
    const borrow = held & ~this.ones;
    this.ones ^= held;
    if (borrow !== 0) {
      this.eights &= ~borrow;
      this.fours ^= borrow & ~this.twos;
      this.twos ^= borrow;
    }
    this.once = this.ones | this.twos | this.fours | this.eights;
  }

  addAll(other: Bag): void {
    const toTwos = this.ones & other.ones;
    const toFours = carried(this.twos, other.twos, toTwos);
    this.eights |= other.eights | carried(this.fours, other.fours, toFours);
    this.fours ^= other.fours ^ toFours;
    this.twos ^= other.twos ^ toTwos;
    this.ones ^= other.ones;
    this.once |= other.once;
  }

  /** Takes out all that the other holds, as far as it is there. */
  removeAll(other: Bag): void {
    const fromTwos = ~this.ones & other.ones;
    const fromFours = borrowed(this.twos, other.twos, fromTwos);
    const fromEights = borrowed(this.fours, other.fours, fromFours);
    const enough = ~borrowed(this.eights, other.eights, fromEights);
    this.ones = (this.ones ^ other.ones) & enough;
    this.twos = (this.twos ^ other.twos ^ fromTwos) & enough;
    this.fours = (this.fours ^ other.fours ^ fromFours) & enough;
    this.eights = (this.eights ^ other.eights ^ fromEights) & enough;
    this.once = this.ones | this.twos | this.fours | this.eights;
  }

  /** Takes out all but these kinds. */
  keep(kinds: Kinds): void {
    this.once &= kinds;
    this.ones &= kinds;
    this.twos &= kinds;
    this.fours &= kinds;
    this.eights &= kinds;
  }

  /** Turns each kind into the one that fits on it. */
  lower(): void {
    this.once = below(this.once);
    this.ones = below(this.ones);
    this.twos = below(this.twos);
    this.fours = below(this.fours);
    this.eights = below(this.eights);
  }

  /** How many of these kinds the bag holds, repeats included. */
  count(kinds: Kinds = ALL_KINDS): number {
    const { ones, twos, fours, eights } = this;
    return (
      count(ones & kinds) +
      2 * count(twos & kinds) +
      4 * count(fours & kinds) +
      8 * count(eights & kinds)
    );
  }

  copy(other: Bag): void {
    this.once = other.once;
    this.ones = other.ones;
    this.twos = other.twos;
    this.fours = other.fours;
    this.eights = other.eights;
  }

  /** The same text for bags that hold the same. */
  get key(): string {
    const { ones, twos, fours, eights } = this;
    // A character takes the low 16 bits of its number.
    const low = String.fromCharCode(ones, ones >> 16, twos, twos >> 16);
    return low + String.fromCharCode(fours, fours >> 16, eights, eights >> 16);
  }
}

/** The kinds that are in at least two of these digits, so that their sum carries. */
function carried(one: Kinds, other: Kinds, carry: Kinds): Kinds {
  return (one & (other | carry)) | (other & carry);
}

/** The kinds that must borrow from the next digit, when `taken` and `lent` come off this one. */
function borrowed(digit: Kinds, taken: Kinds, lent: Kinds): Kinds {
  return carried(~digit, taken, lent);
}

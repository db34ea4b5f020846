import { ALL_KINDS, count, type Kinds } from './kinds.ts';

/** Kinds with repeats: up to four of each, for two cards and two jokers. */
export class Bag {
  /** The kinds that are in the bag at least once, at least twice, and so on. */
  once: Kinds = 0;
  twice: Kinds = 0;
  thrice: Kinds = 0;
  fourTimes: Kinds = 0;

  /** Adds one of each of these kinds. */
  add(kinds: Kinds): void {
    this.fourTimes |= this.thrice & kinds;
    this.thrice |= this.twice & kinds;
    this.twice |= this.once & kinds;
    this.once |= kinds;
  }

  /** Takes out one of each of these kinds, where there is one. */
  remove(kinds: Kinds): void {
    this.once &= ~kinds | this.twice;
    this.twice &= ~kinds | this.thrice;
    this.thrice &= ~kinds | this.fourTimes;
    this.fourTimes &= ~kinds;
  }

  addAll(other: Bag): void {
    this.add(other.once);
    this.add(other.twice);
    this.add(other.thrice);
    this.add(other.fourTimes);
  }

  removeAll(other: Bag): void {
    this.remove(other.once);
    this.remove(other.twice);
    this.remove(other.thrice);
    this.remove(other.fourTimes);
  }

  /** How many of these kinds the bag holds, repeats included. */
  count(kinds: Kinds = ALL_KINDS): number {
    const { once, twice, thrice, fourTimes } = this;
    return (
      count(once & kinds) + count(twice & kinds) + count(thrice & kinds) + count(fourTimes & kinds)
    );
  }

  copy(other: Bag): void {
    this.once = other.once;
    this.twice = other.twice;
    this.thrice = other.thrice;
    this.fourTimes = other.fourTimes;
  }
}

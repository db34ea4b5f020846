/** Three for each rank. A ladder is one of the two runs of alternating colors, from king to ace. */
export const LADDER_SLOTS = 39;
export const SLOTS = 2 * LADDER_SLOTS + 49;
export const ROWS = 675;

/** No amount is larger, however odd the rules. */
const MOST_AMOUNT = 4;

/**
 * What the network is shown, written slot by slot and always in the same order. A slot picks one of
 * its own rows of weights, and says how much of it to take.
 */
export class Inputs {
  readonly rows = new Int16Array(SLOTS);
  readonly amounts = new Float32Array(SLOTS);
  /** How many slots are written, and how many rows they have between them. */
  slot = 0;
  row = 0;

  /** One of `count` cases. The last also stands for any higher number. */
  oneOf(which: number, count: number): void {
    this.write(Math.max(0, Math.min(which, count - 1)), 1, count);
  }

  /** The same, counted from 1, where 0 means nothing and costs no time. */
  maybe(which: number, count: number): void {
    this.write(Math.max(0, Math.min(which, count) - 1), which > 0 ? 1 : 0, count);
  }

  amount(amount: number): void {
    this.write(0, Math.min(amount, MOST_AMOUNT), 1);
  }

  private write(which: number, amount: number, count: number): void {
    this.rows[this.slot] = this.row + which;
    this.amounts[this.slot] = amount;
    this.slot += 1;
    this.row += count;
  }
}

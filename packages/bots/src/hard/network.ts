import { type Inputs, LADDER_SLOTS, ROWS, SLOTS } from './inputs.ts';
import { RowSum } from './row-sum.ts';

type Shown = Pick<Inputs, 'rows' | 'amounts'>;

export const WIDTH = 64;
export const TOP_WIDTH = 32;

/** Where each layer starts in the weights. The first has a row for each input, and starts at 0. */
export const TOP_AT = ROWS * WIDTH;
export const TOP_BIAS_AT = TOP_AT + WIDTH * TOP_WIDTH;
export const OUT_AT = TOP_BIAS_AT + TOP_WIDTH;
export const WEIGHT_COUNT = OUT_AT + TOP_WIDTH;

/** Where the sums that a slot feeds start: those of one ladder, of the other, or of both. */
export function sumsAt(slot: number): number {
  return slot < LADDER_SLOTS ? 0 : slot < 2 * LADDER_SLOTS ? WIDTH : 2 * WIDTH;
}

/** `max(0, sum)`, without a branch that the CPU could not predict. */
function rectified(sum: number): number {
  return (sum + Math.abs(sum)) / 2;
}

/**
 * Two layers of rectified units. The first looks at each ladder with the same weights, and the
 * second at the sum of the two, so swapping the colors changes nothing.
 */
export class Network {
  /** The activations of the last `value`, which training needs. */
  readonly sums = new Float64Array(3 * WIDTH);
  readonly hidden = new Float64Array(WIDTH);
  readonly top = new Float64Array(TOP_WIDTH);

  /** The inputs that `sums` holds. Ways to end one turn share most, so only changes are added. */
  private readonly rows = new Int16Array(SLOTS);
  private readonly amounts = new Float32Array(SLOTS);

  private readonly pending: RowSum;

  constructor(readonly weights: Float32Array) {
    this.pending = new RowSum(weights, 2 * SLOTS);
  }

  /** Starts the sums afresh, so that a value depends on nothing that came before. */
  reset(): void {
    this.sums.fill(0);
    this.amounts.fill(0);
  }

  value(inputs: Shown): number {
    const { weights, sums, hidden, top, pending } = this;
    this.update(inputs, 0, LADDER_SLOTS);
    this.update(inputs, LADDER_SLOTS, 2 * LADDER_SLOTS);
    this.update(inputs, 2 * LADDER_SLOTS, SLOTS);
    for (let i = 0; i < WIDTH; i += 1) {
      const shared = sums[2 * WIDTH + i] ?? 0;
      const unit = rectified(shared + (sums[i] ?? 0)) + rectified(shared + (sums[WIDTH + i] ?? 0));
      hidden[i] = unit;
      pending.take(TOP_AT + i * TOP_WIDTH, unit);
    }
    pending.take(TOP_BIAS_AT, 1);
    pending.addTo(top.fill(0), 0, TOP_WIDTH);
    let value = 0;
    for (let j = 0; j < TOP_WIDTH; j += 1) {
      value += rectified(top[j] ?? 0) * (weights[OUT_AT + j] ?? 0);
    }
    return value;
  }

  private update(inputs: Shown, firstSlot: number, end: number): void {
    const { rows, amounts, pending } = this;
    for (let slot = firstSlot; slot < end; slot += 1) {
      const row = inputs.rows[slot] ?? 0;
      const amount = inputs.amounts[slot] ?? 0;
      const oldRow = rows[slot] ?? 0;
      const oldAmount = amounts[slot] ?? 0;
      if (row === oldRow) pending.take(row * WIDTH, amount - oldAmount);
      else {
        pending.take(oldRow * WIDTH, -oldAmount);
        pending.take(row * WIDTH, amount);
      }
      rows[slot] = row;
      amounts[slot] = amount;
    }
    pending.addTo(this.sums, sumsAt(firstSlot), WIDTH);
  }
}

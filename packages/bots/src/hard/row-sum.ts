/** A sum of scaled rows of weights. Nearly all of Hard's time is spent in `addTo`. */
export class RowSum {
  private readonly starts: Int32Array;
  private readonly amounts: Float64Array;
  private count = 0;

  constructor(
    private readonly weights: Float32Array,
    mostRows: number,
  ) {
    this.starts = new Int32Array(mostRows);
    this.amounts = new Float64Array(mostRows);
  }

  /** Takes the row that begins at `start` in the weights. */
  take(start: number, amount: number): void {
    if (amount === 0) return;
    this.starts[this.count] = start;
    this.amounts[this.count] = amount;
    this.count += 1;
  }

  /** Adds the rows taken since the last call. Four columns at a time stay in the CPU's registers. */
  addTo(sums: Float64Array, at: number, width: number): void {
    const { weights, starts, amounts, count } = this;
    for (let column = 0; column < width; column += 4) {
      let a = sums[at + column] ?? 0;
      let b = sums[at + column + 1] ?? 0;
      let c = sums[at + column + 2] ?? 0;
      let d = sums[at + column + 3] ?? 0;
      for (let row = 0; row < count; row += 1) {
        const start = (starts[row] ?? 0) + column;
        const amount = amounts[row] ?? 0;
        a += amount * (weights[start] ?? 0);
        b += amount * (weights[start + 1] ?? 0);
        c += amount * (weights[start + 2] ?? 0);
        d += amount * (weights[start + 3] ?? 0);
      }
      sums[at + column] = a;
      sums[at + column + 1] = b;
      sums[at + column + 2] = c;
      sums[at + column + 3] = d;
    }
    this.count = 0;
  }
}

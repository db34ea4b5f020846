import { itemAt } from '@kings-corner/rules';

/** A figure that was measured several times. */
export interface Spread {
  readonly median: number;
  readonly least: number;
  readonly most: number;
}

/** By nearest rank: the smallest value that this share of all values does not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.max(0, Math.ceil(share * sorted.length) - 1));
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function spread(values: readonly number[]): Spread {
  return { median: median(values), least: percentile(values, 0), most: percentile(values, 1) };
}

/** The spread of each figure over several runs. */
export function spreads(runs: readonly Record<string, number>[]): Record<string, Spread> {
  const names = Object.keys(itemAt(runs, 0));
  return Object.fromEntries(
    names.map((name) => [name, spread(runs.flatMap((run) => run[name] ?? []))]),
  );
}

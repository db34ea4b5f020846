/** The item at an index that the caller knows to exist, such as a seat's hand. */
export function itemAt<T>(list: readonly T[], index: number): T {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** A copy with one item replaced. `Array.prototype.with` is too new for the oldest browsers served. */
export function withItem<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = [...list];
  copy[index < 0 ? list.length + index : index] = item;
  return copy;
}

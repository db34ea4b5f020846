import { setImmediate } from 'node:timers/promises';

/** Does one run at a time, and the next for all that was added meanwhile. */
export class Batcher<Item> {
  private waiting: Item[] = [];
  private last = Promise.resolve();

  /** `run` must not reject. */
  constructor(private readonly run: (items: Item[]) => Promise<void>) {}

  /** Resolves when the item's run is over. */
  add(item: Item): Promise<void> {
    if (this.waiting.push(item) === 1) this.last = this.runAfter(this.last);
    return this.last;
  }

  /** Resolves when all that has been added is done. */
  drained(): Promise<void> {
    return this.last;
  }

  private async runAfter(previous: Promise<void>): Promise<void> {
    await previous;
    await setImmediate();
    const items = this.waiting;
    this.waiting = [];
    await this.run(items);
  }
}

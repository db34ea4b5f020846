/** A server that keeps one table waiting this long has failed, and the run ends. */
const STALL_MS = 60_000;

/** Waits for one thing at a time to become true of a table. */
export class Waiter {
  private waiting: { holds: () => boolean; settle: (error?: Error) => void } | null = null;
  private failure: Error | null = null;

  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.fail('The server stopped answering'), STALL_MS);
      const settle = (error?: Error): void => {
        clearTimeout(timer);
        this.waiting = null;
        if (error) reject(error);
        else resolve();
      };
      this.waiting = { holds, settle };
      this.check();
    });
  }

  /** To be called whenever a message has arrived. */
  check(): void {
    if (this.failure) this.waiting?.settle(this.failure);
    else if (this.waiting?.holds()) this.waiting.settle();
  }

  fail(reason: string): void {
    this.failure ??= new Error(reason);
    this.check();
  }
}

function nothing(): void {}

/** Runs jobs one at a time, in order. No failure stops those after it, or goes unhandled. */
export class Queue {
  /** The jobs that are running or waiting. */
  size = 0;
  private tail: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly onIdle = nothing,
  ) {}

  add(job: () => unknown, onFailure = nothing): void {
    this.size += 1;
    this.tail = this.tail.then(() => this.run(job, onFailure)).catch(this.onError);
  }

  /** Resolves when the jobs added so far are done. */
  async drained(): Promise<void> {
    await this.tail;
  }

  private async run(job: () => unknown, onFailure: () => void): Promise<void> {
    try {
      await job();
    } catch (error) {
      this.onError(error);
      onFailure();
    } finally {
      this.size -= 1;
      if (this.size === 0) this.onIdle();
    }
  }
}

function nothing(): void {}

interface Job {
  readonly run: () => unknown;
  readonly onFailure: () => void;
}

/** Runs jobs one at a time, in order. No failure stops those after it, or goes unhandled. */
export class Queue {
  /** The first is running. */
  private readonly jobs: Job[] = [];
  private working: Promise<void> | null = null;

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly onIdle = nothing,
  ) {}

  get size(): number {
    return this.jobs.length;
  }

  /** With nothing before it, the job starts before this returns. */
  add(run: () => unknown, onFailure = nothing): void {
    if (this.jobs.push({ run, onFailure }) === 1) this.working = this.work();
  }

  /** Resolves when no job is left. */
  async drained(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    for (let job = this.jobs[0]; job; job = this.jobs[0]) {
      try {
        await job.run();
      } catch (error) {
        this.onError(error);
        this.guarded(job.onFailure);
      }
      this.jobs.shift();
    }
    this.guarded(this.onIdle);
  }

  private guarded(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.onError(error);
    }
  }
}

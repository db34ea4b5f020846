import type { Db } from '../schema.ts';
import type { Database } from './database.ts';

interface Write {
  /** Gives a promise only if it has one to wait for. */
  readonly run: (db: Db) => unknown;
  readonly onCommit: () => void;
  readonly onFailure: (error: unknown) => void;
}

/** One transaction, and so one wait for the disk, serves all writes of an event-loop turn. */
export class GroupCommit {
  private waiting: Write[] = [];

  constructor(
    private readonly database: Database,
    private readonly beforeWriting: () => void,
  ) {}

  /** Resolves once it is durable. */
  add<Result>(work: (db: Db) => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, onFailure) => {
      let result: Result | Promise<Result>;
      const run = (db: Db): unknown => {
        result = work(db);
        return result;
      };
      const count = this.waiting.push({ run, onCommit: () => resolve(result), onFailure });
      if (count === 1) setImmediate(() => this.flush());
    });
  }

  flush(): Promise<void> {
    const batch = this.waiting;
    this.waiting = [];
    // Holding the one connection keeps reads out of the transaction.
    return this.database.db.connection().execute((db) => this.commit(db, batch));
  }

  private async commit(db: Db, batch: readonly Write[]): Promise<void> {
    if (batch.length === 0) return;
    try {
      this.beforeWriting();
      this.database.exec('BEGIN IMMEDIATE');
    } catch (error) {
      for (const write of batch) write.onFailure(error);
      return;
    }
    try {
      for (const write of batch) {
        const pending = write.run(db);
        if (pending instanceof Promise) await pending;
      }
      this.database.exec('COMMIT');
      for (const write of batch) write.onCommit();
    } catch (error) {
      this.database.rollBack();
      // Alone, only the write that met a damaged page need fail.
      if (batch.length > 1) for (const write of batch) await this.commit(db, [write]);
      else batch[0]?.onFailure(error);
    }
  }
}

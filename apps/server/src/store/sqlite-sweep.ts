import type { Clock } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Database } from './database.ts';
import { type Lifetimes, LONGEST_STEP_MS } from './store.ts';

const FIRST_SWEEP_MS = 60_000;

const readingRow = z.object({ time: z.number(), wall: z.number() });

/** Format 1 noted wall times, so the store's own starts from the last of them. */
const START_TIME = `INSERT INTO store_time
  SELECT 1, start, start FROM (SELECT min(?1, ifnull(max(used_at), ?1)) AS start FROM rooms)`;
const DELETE_UNUSED = 'DELETE FROM rooms WHERE used_at < iif(started, ?, ?)';

function lastReading(database: Database, now: number): z.output<typeof readingRow> {
  const [stored] = database.all('SELECT time, wall FROM store_time', [], readingRow);
  if (stored) return stored;
  database.transaction(() => database.run(START_TIME, [now]));
  return lastReading(database, now);
}

/** Keeps the store's own time, and deletes what has outlived its life by it. */
export class Sweeper {
  /** The store's time and the wall clock's, at the last sweep. */
  private reading: z.output<typeof readingRow>;
  private cancel: () => void;

  constructor(
    private readonly database: Database,
    private readonly options: { lifetimes: Lifetimes; clock: Clock; log: Logger },
  ) {
    const { clock } = options;
    this.reading = lastReading(database, clock.now());
    this.cancel = clock.after(FIRST_SWEEP_MS, () => this.sweep());
  }

  now(): number {
    const { time, wall } = this.reading;
    return time + Math.min(Math.max(0, this.options.clock.now() - wall), LONGEST_STEP_MS);
  }

  stop(): void {
    this.cancel();
  }

  private sweep(): void {
    const { database } = this;
    const { lifetimes, clock, log } = this.options;
    this.cancel = clock.after(LONGEST_STEP_MS, () => this.sweep());
    const [time, wall] = [this.now(), clock.now()];
    this.reading = { time, wall };
    try {
      const rooms = database.transaction(() => {
        database.run('UPDATE store_time SET time = ?, wall = ?', [time, wall]);
        database.run('DELETE FROM folders WHERE expires_at < ?', [time]);
        const limits = [time - lifetimes.startedMs, time - lifetimes.unstartedMs];
        return database.run(DELETE_UNUSED, limits);
      });
      if (rooms > 0) log.info({ rooms }, 'Deleted unused tables');
    } catch (err) {
      log.error({ err }, 'Could not delete unused tables');
    }
  }
}

import type { Clock } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Database } from './database.ts';
import { type Lifetimes, LONGEST_STEP_MS } from './store.ts';

const FIRST_SWEEP_MS = 60_000;
/** A sweep reads every row, so it goes a slice at a time, and no move waits long behind it. */
const SLICE = { rows: 500, pauseMs: 50 };

const readingRow = z.object({ time: z.number(), wall: z.number() });
const nextRow = z.object({ id: z.number().nullable() });

/** Format 1 noted wall times, so the store's own starts from the last of them. */
const START_TIME = `INSERT INTO store_time
  SELECT 1, start, start FROM (SELECT min(?1, ifnull(max(used_at), ?1)) AS start FROM rooms)`;
const IN_SLICE = 'rowid >= ? AND rowid < ?';
const DELETE_UNUSED = `DELETE FROM rooms WHERE ${IN_SLICE} AND used_at < iif(started, ?, ?)`;
const DELETE_EXPIRED = `DELETE FROM folders WHERE ${IN_SLICE} AND expires_at < ?`;
const NEXT_ROW = `SELECT min(id) AS id FROM (SELECT min(rowid) AS id FROM rooms WHERE rowid >= ?1
  UNION ALL SELECT min(rowid) FROM folders WHERE rowid >= ?1)`;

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
  private cancelSlice = (): void => {};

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
    this.cancelSlice();
  }

  private sweep(): void {
    const { clock } = this.options;
    this.stop();
    this.cancel = clock.after(LONGEST_STEP_MS, () => this.sweep());
    this.reading = { time: this.now(), wall: clock.now() };
    this.sweepFrom(0, 0);
  }

  /** `deleted` counts the rooms of the slices before this one. */
  private sweepFrom(from: number, deleted: number): void {
    const { database } = this;
    const { lifetimes, clock, log } = this.options;
    const { time, wall } = this.reading;
    const to = from + SLICE.rows;
    try {
      const rooms = database.transaction(() => {
        if (from === 0) database.run('UPDATE store_time SET time = ?, wall = ?', [time, wall]);
        database.run(DELETE_EXPIRED, [from, to, time]);
        const limits = [time - lifetimes.startedMs, time - lifetimes.unstartedMs];
        return deleted + database.run(DELETE_UNUSED, [from, to, ...limits]);
      });
      const next = database.all(NEXT_ROW, [to], nextRow)[0]?.id;
      if (next) this.cancelSlice = clock.after(SLICE.pauseMs, () => this.sweepFrom(next, rooms));
      else if (rooms > 0) log.info({ rooms }, 'Deleted unused tables');
    } catch (err) {
      log.error({ err }, 'Could not delete unused tables');
    }
  }
}

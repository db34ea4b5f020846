// Deletes what holds nothing, and what the operator has asked to have expire.
import { type Clock, DAY_MS, HOUR_MS, PERSON_LIMITS } from '@kings-corner/protocol';
import type { Logger } from 'pino';
import * as z from 'zod';
import { readValue, sharedValue, writeValue } from './meta.ts';
import { deleteOffersLapsedBy } from './pairings.ts';
import { deleteRoom } from './rooms.ts';
import type { Db } from './schema.ts';
import type { Transaction, Writer } from './transaction.ts';

/**
 * Expiry goes by the store's own time, since a clock set ahead must delete nothing. That time
 * follows the wall clock from one sweep to the next, but never back, and never by more than this.
 */
const LONGEST_STEP_MS = 6 * HOUR_MS;
const FIRST_SWEEP_MS = 60_000;
/** A sweep goes a slice at a time, so that no move waits long behind it. */
const SLICE_ROWS = 200;

/** How long a table is kept after its last write. */
export interface Lifetimes {
  /** Null keeps it until someone asks. */
  readonly unusedMs: number | null;
  readonly emptyMs: number;
}

/** The store's time and the wall clock's, at the last sweep of any process. */
const readingSchema = z.object({ time: z.number(), wall: z.number() });
type Reading = z.output<typeof readingSchema>;

function timeAt({ time, wall }: Reading, now: number): number {
  return time + Math.min(Math.max(0, now - wall), LONGEST_STEP_MS);
}

/** Those with no seat, game or daily deal, whose cookies have run out. */
async function deleteIdlePersons(db: Db, now: number): Promise<void> {
  const lapsed = now - PERSON_LIMITS.cookieDays * DAY_MS;
  const keepers = db.selectFrom('device_seats').select('device');
  const inUse = db
    .selectFrom('devices')
    .select('id')
    .where((device) => device('used_at', '>', lapsed).or('id', 'in', keepers));
  await db.deleteFrom('devices').where('person', 'is', null).where('id', 'not in', inUse).execute();
  let idle = db.deleteFrom('persons');
  for (const table of ['memberships', 'parts', 'days'] as const) {
    idle = idle.where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom(table).select('person').whereRef('person', '=', 'persons.id'))),
    );
  }
  const owners = inUse.clearSelect().select('person').where('person', 'is not', null);
  await idle.where('id', 'not in', owners.$narrowType<{ person: string }>()).execute();
}

interface SweeperOptions {
  readonly store: Pick<Writer, 'db' | 'transaction'>;
  readonly lifetimes: Lifetimes;
  readonly clock: Clock;
  readonly log: Logger;
}

export class Sweeper {
  private cancelSweep = (): void => {};
  private isStopped = false;

  private constructor(
    private reading: Reading,
    private readonly options: SweeperOptions,
  ) {}

  static async open(options: SweeperOptions): Promise<Sweeper> {
    const now = options.clock.now();
    const first = (): Reading => ({ time: now, wall: now });
    return new Sweeper(await sharedValue(options.store, 'time', readingSchema, first), options);
  }

  /** The store's own time. */
  now(): number {
    return timeAt(this.reading, this.options.clock.now());
  }

  start(afterMs = FIRST_SWEEP_MS): void {
    const { clock, log } = this.options;
    this.cancelSweep = clock.after(afterMs, () => {
      this.start(LONGEST_STEP_MS);
      this.sweep().catch((err: unknown) => log.error({ err }, 'Could not delete unused tables'));
    });
  }

  stop(): void {
    this.isStopped = true;
    this.cancelSweep();
  }

  async sweep(): Promise<void> {
    const { store, clock, log } = this.options;
    const wall = clock.now();
    this.reading = await store.transaction(async ({ db }) => {
      const last = (await readValue(db, 'time', readingSchema)) ?? this.reading;
      const reading = { time: timeAt(last, wall), wall };
      await writeValue(db, 'time', reading);
      await deleteOffersLapsedBy(db, wall - HOUR_MS);
      await deleteIdlePersons(db, Math.min(wall, reading.time));
      return reading;
    });
    let [after, rooms] = ['', 0];
    while (!this.isStopped) {
      const slice = await store.transaction((tx) => this.sweepSlice(tx, after));
      rooms += slice.deleted;
      if (!slice.last) break;
      after = slice.last;
    }
    if (rooms > 0) log.info({ rooms }, 'Deleted unused tables');
  }

  /** Gives the last code that it looked at, unless that was the end. */
  private async sweepSlice(
    { db }: Transaction,
    after: string,
  ): Promise<{ deleted: number; last?: string }> {
    const { unusedMs, emptyMs } = this.options.lifetimes;
    const rows = await db
      .selectFrom('setups')
      .innerJoin('rooms', 'rooms.code', 'setups.code')
      .select(['setups.code', 'version', 'used_at', 'is_empty'])
      // A message changes no setup.
      .select(({ exists, selectFrom }) =>
        exists(selectFrom('chat').select('number').whereRef('code', '=', 'setups.code')).as(
          'has_chat',
        ),
      )
      .$if(unusedMs === null, (query) => query.where('is_empty', '=', 1))
      .where('setups.code', '>', after)
      .orderBy('setups.code')
      .limit(SLICE_ROWS)
      .execute();
    let deleted = 0;
    for (const { code, version, used_at, is_empty, has_chat } of rows) {
      const lifeMs = Math.min(unusedMs ?? Infinity, is_empty && !has_chat ? emptyMs : Infinity);
      if (used_at + lifeMs < this.reading.time && (await deleteRoom(db, code, version)))
        deleted += 1;
    }
    return { deleted, last: rows[SLICE_ROWS - 1]?.code };
  }
}

// The write of a move: one statement, and one wait for the disk, for all that are waiting.
import type { WriteOutcome } from '@kings-corner/room';
import pg from 'pg';
import type { RoomWrite } from '../schema.ts';
import { Batcher } from './batch.ts';
import type { Connection } from './connection.ts';

/**
 * It skips a row that another transaction has locked. So batches cannot deadlock, whatever their
 * order, and a process that hangs with one room holds up no other.
 */
const SAVE = `
  with saved as (
    update rooms
    set version = moves.version, used_at = moves.used_at, due_at = moves.due_at, play = moves.play
    from unnest($1::text[], $2::integer[], $3::float8[], $4::float8[], $5::text[], $6::text[])
      with ordinality as moves (code, version, used_at, due_at, play, log, place)
    where rooms.ctid = (
      select ctid from rooms where code = moves.code and version = moves.version - 1
      for no key update skip locked
    )
    returning rooms.code, log, place
  ), logged as (
    update logs set log = saved.log from saved
    where logs.code = saved.code and saved.log is not null
  )
  select coalesce(json_agg(place - 1), '[]') as places from saved`;
const COLUMNS = ['code', 'version', 'used_at', 'due_at', 'play', 'log'] as const;

interface Move {
  readonly row: RoomWrite;
  readonly resolve: (outcome: BatchOutcome) => void;
}

/** A row is `skipped` if it is locked or out of date, or if any row of its batch was refused. */
type BatchOutcome = Exclude<WriteOutcome, 'conflict'> | 'skipped';

export class MoveBatches {
  private readonly batcher = new Batcher<Move>(async (moves) => {
    const outcomeAt = await this.write(moves.map(({ row }) => row));
    for (const [place, { resolve }] of moves.entries()) resolve(outcomeAt(place));
  });

  constructor(private readonly connection: Connection) {}

  save(row: RoomWrite): Promise<BatchOutcome> {
    return new Promise((resolve) => void this.batcher.add({ row, resolve }));
  }

  drained(): Promise<void> {
    return this.batcher.drained();
  }

  private async write(rows: readonly RoomWrite[]): Promise<(place: number) => BatchOutcome> {
    if (!this.connection.isUp) return () => 'unavailable';
    const columns = COLUMNS.map((column) => rows.map((row) => row[column]));
    try {
      const [result] = await this.connection.query<{ places: number[] }>('save', SAVE, columns);
      const saved = new Set(result?.places);
      return (place) => (saved.has(place) ? 'saved' : 'skipped');
    } catch (error) {
      const outcome = (await this.wasRolledBack(error)) ? 'skipped' : 'unconfirmed';
      return () => outcome;
    }
  }

  /** An error that ends the session, such as a shutdown, may come after the commit. */
  private async wasRolledBack(error: unknown): Promise<boolean> {
    if (!(error instanceof pg.DatabaseError)) return false;
    return this.connection.query('ping', 'select', []).then(
      () => true,
      () => false,
    );
  }
}

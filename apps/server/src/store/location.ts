import type { Settings } from '../settings.ts';
import type { Db } from './schema.ts';

/** Where the data is. Plain values, so that a worker can be given them. */
export interface Location extends Pick<Settings, 'databaseUrl' | 'lifetimes'> {
  readonly folder: string;
  /** The SQLite file, which is not in use if there is a `databaseUrl`. */
  readonly file: string;
  readonly backups: string;
  readonly journal: string;
  readonly workerFile: string;
  /** In words fit for a log. */
  readonly place: string;
}

export interface Reader {
  readonly db: Db;
  close(): Promise<void>;
}

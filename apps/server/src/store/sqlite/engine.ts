import { statSync } from 'node:fs';
import type { WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { createTables } from '../create-tables.ts';
import { seal } from '../documents.ts';
import { type Engine, NO_PEERS } from '../engine.ts';
import { type Db, FORMAT, type RoomWrite, refuseNewerFormat } from '../schema.ts';
import { type Database, openDatabase } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import { formatIn } from './reader.ts';

const SAVE_MOVE = `UPDATE rooms SET version = ?1, used_at = ?2, due_at = ?3, play = ?4
  WHERE code = ?5 AND version = ?1 - 1`;
const SAVE_LOG = 'UPDATE logs SET log = ? WHERE code = ?';
/** A row of `meta` that stands from a deletion until the file has been rewritten. */
const NEEDS_VACUUM = 'needs-vacuum';

/**
 * Gives a function that throws once the file or its log has been deleted or replaced. SQLite would
 * go on writing to what it has open, which no restart could read.
 */
function guardFiles(file: string): () => void {
  const identify = (path: string): number | undefined =>
    statSync(path, { throwIfNoEntry: false })?.ino;
  const logFile = `${file}-wal`;
  const [main, writeAhead] = [identify(file), identify(logFile)];
  return () => {
    if (identify(file) === main && identify(logFile) === writeAhead) return;
    throw new Error('The database was deleted or moved. Put it back, or restart the server');
  };
}

async function prepare(database: Database): Promise<void> {
  const format = formatIn(database);
  refuseNewerFormat(format);
  if (format > 0 && format < FORMAT) throw new Error(`The data is still in format ${format}`);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
  // On macOS an ordinary sync leaves the data in the drive's cache.
  database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; BEGIN IMMEDIATE');
  if (format === 0) await createTables(database.db, 'sqlite');
  database.exec(`PRAGMA user_version = ${FORMAT}; COMMIT`);
}

/** The caller must hold the folder's lock, and have upgraded a file of an older format. */
export async function openSqlite(file: string, log: Logger): Promise<Engine> {
  const database = openDatabase(file);
  await prepare(database).catch((error: unknown) => {
    database.close();
    throw error;
  });
  const { db } = database;
  const writes = new GroupCommit(database, guardFiles(file));

  function writeMove(row: RoomWrite): WriteOutcome {
    const values = [row.version, row.used_at, row.due_at, row.play, row.code];
    if (database.run(SAVE_MOVE, values) === 0) return 'conflict';
    if (row.log) database.run(SAVE_LOG, [row.log, row.code]);
    return 'saved';
  }

  function saveMove(row: RoomWrite): Promise<WriteOutcome> {
    return writes
      .add(() => writeMove(row))
      .catch((err: unknown) => {
        log.error({ err }, 'Could not save');
        return 'unavailable';
      });
  }

  function note(name: string, value: unknown): Promise<unknown> {
    const row = { name, value: seal(value) };
    return writes.add((trx: Db) => trx.replaceInto('meta').values(row).execute());
  }

  /** Runs outside any transaction, and gives up at once if a backup is reading the log. */
  async function tidy(work: () => void): Promise<void> {
    await db.connection().execute(async () => {
      try {
        work();
        database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
      } catch (err) {
        log.error({ err }, 'Could not clear deleted data from the database’s files');
      }
      database.exec('PRAGMA busy_timeout = 2000');
    });
  }

  /** `secure_delete` misses the copies that a row leaves when it moves between pages. */
  function vacuumIfNeeded(): void {
    if (database.all('SELECT name FROM meta WHERE name = ?', [NEEDS_VACUUM]).length === 0) return;
    database.exec(`VACUUM; DELETE FROM meta WHERE name = '${NEEDS_VACUUM}'`);
  }

  return {
    db,
    peers: NO_PEERS,
    transaction: (_isolation, work) => writes.add(work),
    outcomeOf: () => 'unavailable',
    saveMove,
    async erase() {
      await note(NEEDS_VACUUM, true).catch((err: unknown) => log.error({ err }, 'Could not save'));
      await tidy(() => {});
    },
    // A value that is the same as before would write no page.
    check: async () => void (await note('checked', Math.random())),
    async close() {
      await writes.flush();
      // libsql leaves its log behind, and whoever copies only the file would lose what is in it.
      await tidy(vacuumIfNeeded);
      database.close();
    },
  };
}

import { statSync } from 'node:fs';
import type { Clock } from '@kings-corner/protocol';
import type { WriteOutcome } from '@kings-corner/room';
import type { Logger } from 'pino';
import { z } from 'zod';
import { isDamage } from '../operator-error.ts';
import { openDatabase } from './database.ts';
import { type Edit, roomsWrittenBy } from './notes.ts';
import { applyEdits, areCurrent, listNotes, readNotes } from './sqlite-notes.ts';
import { loadRoom } from './sqlite-reader.ts';
import { prepareSchema } from './sqlite-schema.ts';
import { Sweeper } from './sqlite-sweep.ts';
import { FURTHEST_DUE_MS, type Lifetimes, type Store, type Write } from './store.ts';

const lineRow = z.object({ text: z.coerce.string() });
const codeRow = z.object({ code: z.string() });
const countRow = z.object({ count: z.int() });
const seenRow = z.object({ key: z.coerce.string(), at: z.number().catch(0) });

const INSERT_ROOM = `INSERT OR IGNORE INTO rooms (version, started, used_at, play, code, due_at)
  VALUES (?1, ?2, ?3, ?4, ?5, nullif(?6, ''))`;
const UPDATE_ROOM = `UPDATE rooms
  SET version = ?1, started = ?2, used_at = ?3, play = ?4, due_at = nullif(?6, '')
  WHERE code = ?5 AND version = ?1 - 1`;
const SAVE_SETUP = `INSERT INTO setups (code, setup) VALUES (?1, ?2)
  ON CONFLICT DO UPDATE SET setup = ?2`;
const READ_LINES =
  'SELECT text FROM lines WHERE code = ? AND list = ? ORDER BY id LIMIT ? OFFSET ?';
const COUNT_LINES = 'SELECT count(*) AS count FROM lines WHERE code = ? AND list = ?';
const TRIM_LIST = `DELETE FROM lines WHERE id IN
  (SELECT id FROM lines WHERE code = ? AND list = ? ORDER BY id DESC LIMIT -1 OFFSET ?)`;
const NOTE_SEEN = `INSERT INTO seen SELECT code, ?2, ?3 FROM rooms WHERE code = ?1
  ON CONFLICT DO UPDATE SET at = ?3`;
const READ_DUE = `SELECT code, due_at FROM rooms WHERE due_at <= ?1
  UNION ALL SELECT code, due_at FROM rooms WHERE due_at > ?1 + ${FURTHEST_DUE_MS}
  ORDER BY due_at LIMIT ?2`;
const PUT_OFF = 'UPDATE rooms SET due_at = ? WHERE code IN (SELECT value FROM json_each(?))';
const DELETE_ROOM = 'DELETE FROM rooms WHERE code = ? AND version = ?';

export interface SqliteOptions {
  readonly file: string;
  readonly lifetimes: Lifetimes;
  readonly clock: Clock;
  readonly log: Logger;
}

interface Waiting {
  readonly work: () => WriteOutcome;
  readonly resolve: (outcome: WriteOutcome) => void;
}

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

export function openSqliteStore({ file, lifetimes, clock, log }: SqliteOptions): Store {
  const database = openDatabase(file);
  const backup = prepareSchema(database, file, clock.now());
  if (backup) log.info({ backup }, 'Converted the database, and kept a copy in the old format');
  const requireFiles = guardFiles(file);
  const watchers = new Set<(code: string) => void>();
  let waiting: Waiting[] = [];
  const sweeper = new Sweeper(database, { lifetimes, clock, log });

  function apply(write: Write): WriteOutcome {
    const { code, version, setup, play, started, lines, dueAt = '' } = write;
    const values = [version, started ? 1 : 0, sweeper.now(), play, code, dueAt];
    if (database.run(version === 1 ? INSERT_ROOM : UPDATE_ROOM, values) === 0) return 'conflict';
    if (setup !== null) database.run(SAVE_SETUP, [code, setup]);
    for (const { list, text, keep } of lines) {
      database.run('INSERT INTO lines (code, list, text) VALUES (?, ?, ?)', [code, list, text]);
      if (keep) database.run(TRIM_LIST, [code, list, keep]);
    }
    return 'saved';
  }

  /** One transaction, and so one wait for the disk, serves all writes of an event-loop turn. */
  function writeTogether(batch: readonly Waiting[]): void {
    let outcomes: WriteOutcome[] = [];
    try {
      requireFiles();
      outcomes = database.transaction(() => batch.map(({ work }) => work()));
    } catch (err) {
      if (isDamage(err) && batch.length > 1) {
        // Only the rooms on the damaged page need fail.
        for (const one of batch) writeTogether([one]);
        return;
      }
      log.error({ err }, 'Could not save');
    }
    for (const [index, { resolve }] of batch.entries()) resolve(outcomes[index] ?? 'unavailable');
  }

  function flush(): void {
    const batch = waiting;
    waiting = [];
    if (batch.length > 0) writeTogether(batch);
  }

  function enqueue(work: () => WriteOutcome): Promise<WriteOutcome> {
    return new Promise((resolve) => {
      if (waiting.push({ work, resolve }) === 1) setImmediate(flush);
    });
  }

  /** Makes the edits if they are current, and if `write` succeeds. */
  async function commit(edits: readonly Edit[], write: () => WriteOutcome): Promise<WriteOutcome> {
    const outcome = await enqueue(() => {
      const written = areCurrent(database, edits) ? write() : 'conflict';
      if (written === 'saved') applyEdits(database, edits, sweeper.now());
      return written;
    });
    if (outcome !== 'saved') return outcome;
    for (const code of roomsWrittenBy(edits)) for (const onChange of watchers) onChange(code);
    return outcome;
  }

  async function takeDue(now: number, most: number, againAt: number): Promise<string[]> {
    const codes = database.all(READ_DUE, [now, most], codeRow).map(({ code }) => code);
    if (codes.length === 0) return codes;
    requireFiles();
    database.transaction(() => database.run(PUT_OFF, [againAt, JSON.stringify(codes)]));
    return codes;
  }

  return {
    load: async (code) => loadRoom(database, code),
    save: (write) =>
      write.edits ? commit(write.edits, () => apply(write)) : enqueue(() => apply(write)),
    remove: (code, version) =>
      enqueue(() => (database.run(DELETE_ROOM, [code, version]) > 0 ? 'saved' : 'conflict')),
    takeDue,
    async readSeen(code) {
      flush();
      const rows = database.all('SELECT key, at FROM seen WHERE code = ?', [code], seenRow);
      return new Map(rows.map(({ key, at }) => [key, at]));
    },
    noteSeen: (code, keys, at) =>
      void enqueue(() => {
        for (const key of keys) database.run(NOTE_SEEN, [code, key, at]);
        return 'saved';
      }),
    async read(code, list, span) {
      const limits = span ? [span.to - span.from, span.from] : [-1, 0];
      return database.all(READ_LINES, [code, list, ...limits], lineRow).map(({ text }) => text);
    },
    count: async (code, list) => database.all(COUNT_LINES, [code, list], countRow)[0]?.count ?? 0,
    readNotes: async (folder, names) => readNotes(database, folder, names),
    listNotes: async (folder) => listNotes(database, folder),
    edit: (edits) => commit(edits, () => 'saved'),
    watchRoomNotes(onChange) {
      watchers.add(onChange);
      return () => void watchers.delete(onChange);
    },
    // One process has the file, so no other can change a room.
    watch: () => () => {},
    async check() {
      const count =
        'INSERT INTO health VALUES (1, 1) ON CONFLICT DO UPDATE SET checks = checks + 1';
      requireFiles();
      database.transaction(() => database.run(count, []));
    },
    async close() {
      sweeper.stop();
      flush();
      try {
        // libsql leaves its log behind, and whoever copies only the file would lose what is in it.
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } catch (err) {
        log.error({ err }, 'Could not empty the write-ahead log');
      }
      database.close();
    },
  };
}

// libsql behind a safe interface. It aborts the process on a boolean, and on text that is not UTF-8.
import { pathToFileURL } from 'node:url';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Db } from '../schema.ts';

export interface Database {
  readonly db: Db;
  exec(sql: string): void;
  /** Returns how many rows changed. */
  run(sql: string, values: readonly (string | number | null)[]): number;
  /** Takes a SELECT. */
  all(sql: string, values: readonly (string | number | null)[]): unknown[];
  /** After a full disk SQLite has already rolled back by itself. */
  rollBack(): void;
  close(): void;
}

/** Reads every text as bytes, for Node to decode. */
function withTextAsBytes(sql: string, columns: readonly { name: string }[]): string {
  const picked = columns.map(
    ({ name }) =>
      `iif(typeof("${name}") = 'text', CAST("${name}" AS BLOB), "${name}") AS "${name}"`,
  );
  return `SELECT ${picked.join(', ')} FROM (${sql})`;
}

function decoded(row: unknown): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(row ?? {}).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? Buffer.from(value).toString() : value,
    ]),
  );
}

/** A reader never writes or checkpoints, which this SQLite is not safe for beside a writer. */
export function openDatabase(file: string, use: 'write' | 'read' = 'write'): Database {
  const database = new Libsql(use === 'read' ? `${pathToFileURL(file).href}?mode=ro` : file);
  database.exec('PRAGMA busy_timeout = 2000');
  const cache = new Map<string, SqliteStatement>();

  function compile(sql: string): SqliteStatement {
    const plain = database.prepare(sql);
    const columns = plain.columns();
    const statement = columns.length > 0 ? database.prepare(withTextAsBytes(sql, columns)) : plain;
    // A statement that has failed stays failed, so it is prepared afresh.
    function guarded<Result>(run: () => Result): Result {
      try {
        return run();
      } catch (error) {
        cache.delete(sql);
        throw error;
      }
    }
    const all = (values: readonly unknown[]): unknown[] =>
      guarded(() => statement.all(values).map(decoded));
    return {
      reader: columns.length > 0,
      all,
      iterate: (values) => all(values).values(),
      run: (values) => guarded(() => statement.run(values)),
    };
  }

  function prepare(sql: string): SqliteStatement {
    const statement = cache.get(sql) ?? compile(sql);
    cache.set(sql, statement);
    return statement;
  }

  const close = (): void => void database.close();
  return {
    db: new Kysely({ dialect: new SqliteDialect({ database: { prepare, close } }) }),
    exec: (sql) => void database.exec(sql),
    run: (sql, values) => Number(prepare(sql).run(values).changes),
    all: (sql, values) => prepare(sql).all(values),
    rollBack() {
      if (database.inTransaction) database.exec('ROLLBACK');
    },
    close,
  };
}

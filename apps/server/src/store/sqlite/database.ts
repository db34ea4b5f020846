import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import type { z } from 'zod';

/** libsql aborts the process when it is given anything else, such as a boolean. */
type Value = string | number;

export interface Database {
  exec(sql: string): void;
  /**
   * Returns how many rows changed. Only for use in a transaction: libsql leaves a statement that
   * met a lock running, and no commit succeeds after it.
   */
  run(sql: string, values: readonly Value[]): number;
  /** Gives those columns of a SELECT that `row` names. */
  all<Row extends z.ZodObject>(sql: string, values: readonly Value[], row: Row): z.output<Row>[];
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

/** libsql also aborts the process on a text that is not UTF-8, so every text is read as bytes. */
function asBytes(sql: string, columns: readonly string[]): string {
  const picked = columns.map(
    (name) => `iif(typeof("${name}") = 'text', CAST("${name}" AS BLOB), "${name}") AS "${name}"`,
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
  const statements = new Map<string, Libsql.Statement>();

  function prepared(sql: string): Libsql.Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  return {
    exec: (sql) => database.exec(sql),
    run: (sql, values) => prepared(sql).run(values).changes,
    all(sql, values, row) {
      try {
        const rows = prepared(asBytes(sql, Object.keys(row.shape))).all(values);
        return rows.map((found) => row.parse(decoded(found)));
      } catch (error) {
        // One table's damaged page must not fail the same statement for the next table.
        statements.clear();
        throw error;
      }
    },
    transaction(work) {
      database.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        database.exec('COMMIT');
        return result;
      } catch (error) {
        // After a full disk SQLite has rolled back by itself, and a failed statement stays failed.
        statements.clear();
        if (database.inTransaction) database.exec('ROLLBACK');
        throw error;
      }
    },
    close: () => database.close(),
  };
}

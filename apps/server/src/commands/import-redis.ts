// Brings the data of release 1.0 or 1.1 from Redis into an empty store, all of it or none.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../operator-error.ts';
import { isEmpty, replaceTables } from '../store/backups/copy.ts';
import { publish } from '../store/files.ts';
import type { Location } from '../store/location.ts';
import { FolderInUse, fileFault, withSqlite } from '../store/storage.ts';
import type { Converted } from '../store/upgrade/convert.ts';
import { withWorkFolder } from '../store/upgrade/work-folder.ts';
import type { Setup } from './setup.ts';
import { printLines } from './terminal.ts';

const PROGRESS_EVERY_MS = 10_000;

type Fetch = () => Promise<Converted>;

function parseUrl(text: string): URL {
  if (/^rediss?:\/\/./.test(text) && URL.canParse(text)) return new URL(text);
  throw new OperatorError('Give the URL that REDIS_URL had, such as redis://localhost:6379.');
}

function notEmpty({ place }: Location): OperatorError {
  return new OperatorError(
    `${place} is not empty, and nothing was imported. Set DATA_DIR or DATABASE_URL to an empty store.`,
  );
}

async function fetchFrom(url: URL, folder: string): Promise<Converted> {
  const { copyRedisTo, LAST_REDIS_FORMAT: format } = await import('../store/upgrade/redis.ts');
  const { convertFile } = await import('../store/upgrade/convert.ts');
  const copy = join(folder, 'redis.db');
  await copyRedisTo(copy, url, (keys) =>
    console.log(`Read ${keys} keys from Redis at ${url.host}`),
  );
  const onProgress = (things: string, done: number): void =>
    console.log(`Converted ${done} ${things}`);
  return convertFile(copy, { format, folder, now: Date.now(), onProgress });
}

async function intoSqlite(location: Location, fetch: Fetch): Promise<Converted> {
  const { file } = location;
  const { isOpenElsewhere } = await import('../store/sqlite/lock.ts');
  const { isUsed } = await import('../store/sqlite/reader.ts');
  if (isOpenElsewhere(file)) throw new FolderInUse(location.folder);
  if (existsSync(file) && isUsed(file)) throw notEmpty(location);
  const converted = await fetch();
  for (const log of ['-wal', '-shm']) rmSync(file + log, { force: true });
  publish(converted.file, file);
  return converted;
}

async function intoPostgres(url: string, location: Location, fetch: Fetch): Promise<Converted> {
  const { withServersOut } = await import('../store/postgres/long-transaction.ts');
  const { explain } = await import('../store/postgres/setup.ts');
  const { openDatabase } = await import('../store/sqlite/database.ts');
  return withServersOut(url, location.place, async (tx) => {
    if (!(await isEmpty(tx))) throw notEmpty(location);
    const converted = await fetch();
    console.log(`Writing to ${location.place}`);
    const progress = setInterval(() => console.log('Still writing'), PROGRESS_EVERY_MS);
    const { db: source } = openDatabase(converted.file, 'read');
    await replaceTables(source, tx).finally(() => clearInterval(progress));
    return converted;
  }).catch((error: unknown) => {
    throw explain(error, url);
  });
}

async function importInto(location: Location, url: URL): Promise<Converted> {
  const { folder, file, databaseUrl } = location;
  const { lockFolder } = await withSqlite(import('../store/sqlite/lock.ts'));
  const unlock = lockFolder(folder);
  if (!unlock) throw new FolderInUse(folder);
  return withWorkFolder(folder, (work) => {
    const fetch = (): Promise<Converted> =>
      fetchFrom(url, work).catch((error: unknown) => {
        throw fileFault(file, error);
      });
    return databaseUrl ? intoPostgres(databaseUrl, location, fetch) : intoSqlite(location, fetch);
  }).finally(unlock);
}

export async function importRedis(address: string, { location }: Setup): Promise<void> {
  const url = parseUrl(address);
  const { tables, persons, damaged } = await importInto(location, url).catch((error: unknown) => {
    throw fileFault(location.file, error);
  });
  await printLines([
    `Imported into ${location.place}. Tables: ${tables}. Persons: ${persons}.`,
    'Redis is unchanged. Start the server, with no REDIS_URL.',
  ]);
  if (damaged > 0)
    console.error(`Documents that were damaged in Redis, and cannot be read: ${damaged}`);
}

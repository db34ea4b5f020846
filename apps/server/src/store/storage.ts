// Opens the store that the settings choose, and loads the library of that one only.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Presence, SINGLE_PROCESS } from '@kings-corner/room';
import envPaths from 'env-paths';
import type { Logger } from 'pino';
import { isDamage, messageOf, OperatorError } from '../operator-error.ts';
import { SYSTEM_CLOCK } from '../services.ts';
import type { Settings } from '../settings.ts';
import { ensurePrivateFile } from './files.ts';
import type { RedisConnection } from './redis-connection.ts';
import type { Store, StoreReader } from './store.ts';
import { Upkeep } from './upkeep.ts';

export interface Storage {
  readonly store: Store;
  readonly presence: Presence;
  /** Where the tables are kept, in words fit for a log. */
  readonly place: string;
  /** Null on Redis, which looks after its own files. */
  readonly upkeep: Upkeep | null;
}

type User = 'server' | 'command';

/** Another process is writing the SQLite file. */
export class FolderInUse extends OperatorError {
  constructor(file: string) {
    super(
      `Another Kings Corner is using ${dirname(file)}. Stop it first, or set DATA_DIR to another folder.`,
    );
  }
}

/** An upgrade replaces an installed command's own folder, so only a clone keeps data in it. */
function defaultDataDir(home: string): string {
  const isClone = existsSync(join(home, '../pnpm-workspace.yaml'));
  return isClone ? join(home, '../data') : envPaths('kings-corner', { suffix: '' }).data;
}

/** `home` is the folder of the built command. */
export function databaseFile({ dataDir }: Settings, home: string): string {
  return resolve(dataDir ?? defaultDataDir(home), 'kings-corner.db');
}

/** For a command, which must not make an empty database in a folder that was misspelled. */
export function existingDatabaseFile(settings: Settings, home: string): string {
  const file = databaseFile(settings, home);
  if (existsSync(file)) return file;
  throw new OperatorError(`There is no database at ${file}. Set DATA_DIR as the server has it.`);
}

/** Everything that needs the native library is imported through this. */
export function withSqlite<Module>(loading: Promise<Module>): Promise<Module> {
  const fix =
    process.platform === 'win32' && process.arch === 'x64'
      ? 'Install the Microsoft Visual C++ Redistributable (x64), use Docker,'
      : 'Use Docker,';
  return loading.catch((error: unknown) => {
    throw new OperatorError(
      `SQLite cannot be loaded on this machine (${messageOf(error).split('\n')[0]}). ${fix} or set REDIS_URL.`,
    );
  });
}

export function fileFault(file: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  return new OperatorError(
    isDamage(error)
      ? `${file} is damaged (${messageOf(error)}). Restore a backup, or move it away.`
      : `The data folder ${dirname(file)} cannot be written (${messageOf(error)}). Let this user write to it, or set DATA_DIR to another folder.`,
  );
}

async function openFile(
  settings: Settings,
  home: string,
  log: Logger,
  user: User,
): Promise<Storage> {
  const { openSqliteStore } = await withSqlite(import('./sqlite.ts'));
  const { isOpenElsewhere, lockFolderOf } = await import('./sqlite-lock.ts');
  const { formatOf } = await import('./sqlite-reader.ts');
  const { lifetimes, keepBackups } = settings;
  const [file, clock] = [databaseFile(settings, home), SYSTEM_CLOCK];
  try {
    const unlock = lockFolderOf(file, user === 'server');
    if (!unlock) throw new FolderInUse(file);
    if (isOpenElsewhere(file) && formatOf(file) === 1) {
      throw new OperatorError(`An older Kings Corner has ${file} open. Stop it first.`);
    }
    ensurePrivateFile(file);
    const bare = openSqliteStore({ file, lifetimes, clock, log });
    const workerFile = join(home, 'sqlite-worker.js');
    const upkeep = new Upkeep({ file, workerFile, keepBackups, clock, log });
    const store: Store = {
      ...bare,
      check: () => bare.check().then(() => upkeep.check()),
      async close() {
        upkeep.stop();
        await bare.close();
        unlock();
      },
    };
    return { store, presence: SINGLE_PROCESS, place: file, upkeep };
  } catch (error) {
    throw fileFault(file, error);
  }
}

async function onRedis<Opened>(
  url: string,
  log: Logger,
  open: (connection: RedisConnection, place: string) => Promise<Opened>,
): Promise<Opened> {
  const { RedisConnection } = await import('./redis-connection.ts');
  const place = `Redis at ${new URL(url).host}`;
  const connection = await RedisConnection.open(url, log);
  try {
    return await open(connection, place);
  } catch (error) {
    connection.close();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `${place} refused a command (${messageOf(error)}). Set REDIS_URL to one that may write and publish.`,
    );
  }
}

export function openStorage(
  settings: Settings,
  home: string,
  log: Logger,
  user: User,
): Promise<Storage> {
  const { redisUrl, lifetimes } = settings;
  if (!redisUrl) return openFile(settings, home, log, user);
  return onRedis(redisUrl, log, async (connection, place) => {
    const { openRedisStore } = await import('./redis.ts');
    const { redisPresence } = await import('./redis-presence.ts');
    const store = await openRedisStore({ connection, lifetimes, clock: SYSTEM_CLOCK, log });
    await store.check();
    return { store, presence: redisPresence(connection, log), place, upkeep: null };
  });
}

export async function openReader(
  settings: Settings,
  home: string,
  log: Logger,
): Promise<StoreReader> {
  if (settings.redisUrl) {
    const { openRedisReader } = await import('./redis.ts');
    return onRedis(settings.redisUrl, log, openRedisReader);
  }
  const { openSqliteReader } = await withSqlite(import('./sqlite-reader.ts'));
  return openSqliteReader(existingDatabaseFile(settings, home));
}

import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Presence, SINGLE_PROCESS } from '@kings-corner/room';
import envPaths from 'env-paths';
import type { Logger } from 'pino';
import { codeOf, messageOf, OperatorError } from '../operator-error.ts';
import { SYSTEM_CLOCK } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Lifetimes, Store } from './store.ts';

export interface Storage {
  readonly store: Store;
  readonly presence: Presence;
  /** Where the tables are kept, in words fit for a log. */
  readonly place: string;
}

const DAMAGED = new Set(['SQLITE_NOTADB', 'SQLITE_CORRUPT']);

/** An upgrade replaces an installed command's own folder, so only a clone keeps data in it. */
function defaultDataDir(home: string): string {
  const isClone = existsSync(join(home, '../pnpm-workspace.yaml'));
  return isClone ? join(home, '../data') : envPaths('kings-corner', { suffix: '' }).data;
}

/** `home` is the folder of the built command. */
export function databaseFile({ dataDir }: Settings, home: string): string {
  return resolve(dataDir ?? defaultDataDir(home), 'kings-corner.db');
}

async function openFile(file: string, lifetimes: Lifetimes, log: Logger): Promise<Storage> {
  const { openSqliteStore } = await import('./sqlite.ts').catch((error: unknown) => {
    throw new OperatorError(
      `SQLite cannot be loaded on this machine (${messageOf(error).split('\n')[0]}). Use Docker, or set REDIS_URL.`,
    );
  });
  try {
    mkdirSync(dirname(file), { recursive: true });
    // The file holds every hand, so it is made here, for its owner's eyes only.
    closeSync(openSync(file, 'a', 0o600));
    const store = openSqliteStore({ file, lifetimes, clock: SYSTEM_CLOCK, log });
    return { store, presence: SINGLE_PROCESS, place: file };
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      DAMAGED.has(codeOf(error))
        ? `${file} is damaged (${messageOf(error)}). Restore a backup, or move it away.`
        : `The data folder ${dirname(file)} cannot be written (${messageOf(error)}). Let this user write to it, or set DATA_DIR to another folder.`,
    );
  }
}

async function openRedis(url: string, lifetimes: Lifetimes, log: Logger): Promise<Storage> {
  const { RedisConnection } = await import('./redis-connection.ts');
  const { openRedisStore } = await import('./redis.ts');
  const { redisPresence } = await import('./redis-presence.ts');
  const place = `Redis at ${new URL(url).host}`;
  const connection = await RedisConnection.open(url, log);
  try {
    const store = await openRedisStore({ connection, lifetimes, clock: SYSTEM_CLOCK, log });
    await store.check();
    return { store, presence: redisPresence(connection, log), place };
  } catch (error) {
    connection.close();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `${place} refused a command (${messageOf(error)}). Set REDIS_URL to one that may write and publish.`,
    );
  }
}

/** Loads only the library of the store that the settings choose. */
export function openStorage(settings: Settings, home: string, log: Logger): Promise<Storage> {
  const { redisUrl, lifetimes } = settings;
  return redisUrl
    ? openRedis(redisUrl, lifetimes, log)
    : openFile(databaseFile(settings, home), lifetimes, log);
}

// Opens the store that the settings choose, and loads the library of that one only.

import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { isDamage, messageOf, OperatorError } from '../operator-error.ts';
import { SYSTEM_CLOCK } from '../services.ts';
import type { Settings } from '../settings.ts';
import { isEmpty } from './backups/copy.ts';
import type { Engine } from './engine.ts';
import { BACKUPS_NAME, DATABASE_NAME, dailyNames, JOURNAL_NAME } from './files.ts';
import type { Location, Reader } from './location.ts';
import type { Db } from './schema.ts';
import { openStore, type Store } from './store.ts';

type User = 'server' | 'command';

/** Another process is writing the SQLite file. */
export class FolderInUse extends OperatorError {
  constructor(folder: string) {
    super(
      `Another Kings Corner is using ${folder}. Stop it first, or set DATA_DIR to another folder.`,
    );
  }
}

/** An upgrade replaces an installed command's own folder, so only a clone keeps data in it. */
async function defaultDataDir(home: string): Promise<string> {
  if (existsSync(join(home, '../pnpm-workspace.yaml'))) return join(home, '../data');
  // The import itself throws for a user with no home, and an empty HOME gives a relative path.
  const library = await import('env-paths').catch(() => null);
  const folder = library?.default('kings-corner', { suffix: '' }).data;
  if (folder && isAbsolute(folder)) return folder;
  throw new OperatorError('This user has no home folder. Set DATA_DIR to a folder for the data.');
}

/** `home` is the folder of the built command. */
export async function locate(
  { dataDir, databaseUrl, lifetimes }: Settings,
  home: string,
): Promise<Location> {
  const folder = resolve(dataDir ?? (await defaultDataDir(home)));
  const [file, backups] = [join(folder, DATABASE_NAME), join(folder, BACKUPS_NAME)];
  return {
    databaseUrl,
    lifetimes,
    folder,
    file,
    backups,
    journal: join(backups, JOURNAL_NAME),
    workerFile: join(home, 'backup-worker.js'),
    place: databaseUrl ? `PostgreSQL at ${new URL(databaseUrl).host || 'localhost'}` : file,
  };
}

/** For a command, which must not make an empty database in a folder that was misspelled. */
export function requireDatabase({ databaseUrl, file }: Location): void {
  if (databaseUrl || existsSync(file)) return;
  throw new OperatorError(
    `There is no database at ${file}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );
}

/** The first import that needs the native library goes through this. */
export function withSqlite<Module>(loading: Promise<Module>): Promise<Module> {
  const fix =
    process.platform === 'win32' && process.arch === 'x64'
      ? 'Install the Microsoft Visual C++ Redistributable (x64), or use Docker.'
      : 'Use Docker.';
  return loading.catch((error: unknown) => {
    throw new OperatorError(
      `SQLite cannot be loaded on this machine (${messageOf(error).split('\n')[0]}). ${fix}`,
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

async function storeOver(engine: Engine, location: Location, log: Logger): Promise<Store> {
  const { lifetimes, journal } = location;
  try {
    return await openStore({ engine, clock: SYSTEM_CLOCK, log, lifetimes, journal });
  } catch (error) {
    await engine.close();
    throw error;
  }
}

/** The daily backups of a new, empty database would soon replace those of the lost one. */
function refuseToLeaveBackupsBehind({ file, backups }: Location): void {
  if (existsSync(file) || dailyNames(backups).length === 0) return;
  throw new OperatorError(
    `There is no database at ${file}, but there are backups in ${backups}. Set DATABASE_URL if the data is in PostgreSQL, or run: kings-corner restore FILE. To start afresh, move the backups away.`,
  );
}

async function onSqlite(location: Location, log: Logger, user: User): Promise<Store> {
  const { openDataFolder } = await withSqlite(import('./sqlite/folder.ts'));
  try {
    if (user === 'server') refuseToLeaveBackupsBehind(location);
    const engine = await openDataFolder(location, log, user === 'server');
    if (!engine) throw new FolderInUse(location.folder);
    return await storeOver(engine, location, log);
  } catch (error) {
    throw fileFault(location.file, error);
  }
}

/** A server that started empty would look as if it had lost every table. */
async function refuseToLeaveFileBehind(db: Db, { file }: Location): Promise<void> {
  if (!existsSync(file) || !(await isEmpty(db))) return;
  if (!(await withSqlite(import('./sqlite/reader.ts'))).isUsed(file)) return;
  throw new OperatorError(
    `The database at DATABASE_URL is empty, and ${file} is not. To move its data there, run this with the same settings: kings-corner restore "${file}". To start afresh, move that file out of its folder.`,
  );
}

/** The Compose cluster mounts the volume of its former Valkey in the data folder. */
async function refuseToLeaveValkeyBehind(db: Db, { folder }: Location): Promise<void> {
  if (!existsSync(join(folder, 'valkey/appendonlydir')) || !(await isEmpty(db))) return;
  throw new OperatorError(
    'PostgreSQL is empty, and the data of release 1.x is still in Valkey. Import it by the steps for the Compose cluster in CHANGELOG.md. To start afresh, take the cluster down and remove the volume kings-corner-cluster_valkey.',
  );
}

/** The locks that tell what is abandoned are SQLite's, which is loaded only if there is need. */
async function removePartialFiles(location: Location): Promise<void> {
  const folders = [location.folder, location.backups].filter(existsSync);
  if (!folders.some((folder) => readdirSync(folder).some((name) => name.endsWith('.partial'))))
    return;
  (await import('./sqlite/folder.ts')).tidyDataFolder(location);
}

async function onPostgres(
  url: string,
  location: Location,
  log: Logger,
  user: User,
): Promise<Store> {
  const { openPostgres } = await import('./postgres/engine.ts');
  const { explain } = await import('./postgres/setup.ts');
  const store = await storeOver(await openPostgres(url, log), location, log).catch((error) => {
    throw explain(error, url);
  });
  try {
    if (user === 'command') return store;
    await refuseToLeaveFileBehind(store.db, location);
    await refuseToLeaveValkeyBehind(store.db, location);
    await removePartialFiles(location).catch((err: unknown) => {
      log.error({ err }, 'Could not delete unfinished files');
    });
    return store;
  } catch (error) {
    await store.close();
    throw explain(error, url);
  }
}

/** On SQLite it holds the folder's lock until it is closed, and converts older data. */
export function openStorage(location: Location, log: Logger, user: User): Promise<Store> {
  const url = location.databaseUrl;
  return url ? onPostgres(url, location, log, user) : onSqlite(location, log, user);
}

/** Takes no lock and converts nothing, so it is safe beside any server. */
export async function openReader(location: Location): Promise<Reader> {
  if (!location.databaseUrl) {
    return (await withSqlite(import('./sqlite/folder.ts'))).readDataFolder(location);
  }
  const db = await (await import('./postgres/setup.ts')).connectPostgres(location.databaseUrl);
  return { db, close: () => db.destroy() };
}

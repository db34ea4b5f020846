import { closeSync, existsSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf, messageOf, OperatorError } from '../operator-error.ts';
import { parseSettings } from '../settings.ts';
import { openDatabase } from '../store/database.ts';
import { databaseFile } from '../store/storage.ts';

function createPrivately(target: string): number {
  try {
    return openSync(target, 'wx', 0o600);
  } catch (error) {
    throw new OperatorError(
      codeOf(error) === 'EEXIST'
        ? `${target} already exists, and a backup replaces nothing. Name a new file.`
        : `${target} cannot be written (${messageOf(error)}). Name a file in a folder that can.`,
    );
  }
}

/** One moment's state, with what is still in the write-ahead log. Games go on meanwhile. */
function copyDatabase(source: string, target: string): void {
  const database = openDatabase(source);
  try {
    database.run('VACUUM INTO ?', [target]);
  } finally {
    database.close();
  }
}

/** `home` is the folder of the built command. */
export function backup(file: string, home: string): void {
  const settings = parseSettings(process.env);
  const source = databaseFile(settings, home);
  const target = resolve(file);
  if (settings.redisUrl) {
    throw new OperatorError(
      'With REDIS_URL the tables are in Redis. Back them up with: redis-cli -u "$REDIS_URL" --rdb FILE',
    );
  }
  if (!existsSync(source)) {
    throw new OperatorError(
      `There is no database at ${source}. Set DATA_DIR as the server has it.`,
    );
  }
  const descriptor = createPrivately(target);
  try {
    copyDatabase(source, target);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(target);
    throw new OperatorError(`${source} could not be copied to ${target} (${messageOf(error)}).`);
  } finally {
    closeSync(descriptor);
  }
  console.log(`Saved ${source} as ${target}`);
}

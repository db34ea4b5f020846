import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { messageOf, OperatorError } from '../operator-error.ts';
import { parseSettings } from '../settings.ts';
import { openDatabase } from '../store/database.ts';
import { copyDatabase } from '../store/sqlite-copy.ts';
import { databaseFile } from '../store/storage.ts';

function checkTarget(target: string): void {
  if (existsSync(target)) {
    throw new OperatorError(
      `${target} already exists, and a backup replaces nothing. Name a new file.`,
    );
  }
  try {
    accessSync(`${dirname(target)}${sep}`, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      `${target} cannot be written (${messageOf(error)}). Name a file in a folder that can.`,
    );
  }
}

function copyFile(source: string, target: string): void {
  const database = openDatabase(source);
  try {
    copyDatabase(database, target);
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
  checkTarget(target);
  try {
    copyFile(source, target);
  } catch (error) {
    throw new OperatorError(`${source} could not be copied to ${target} (${messageOf(error)}).`);
  }
  console.log(`Saved ${source} as ${target}`);
}

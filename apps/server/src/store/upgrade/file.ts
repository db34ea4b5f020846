// Replaces a SQLite file of an older format. Until one last rename the old file stays as it is, so
// a process that is killed loses nothing, and the next one starts again.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, statSync } from 'node:fs';
import { chmod, copyFile, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Logger } from 'pino';
import { codeOf, messageOf, OperatorError } from '../../operator-error.ts';
import { publish, timeInName } from '../files.ts';
import { FORMAT } from '../schema.ts';
import { openDatabase } from '../sqlite/database.ts';
import { removeWorkFolder, withWorkFolder } from './work-folder.ts';

/** Where a SQLite file's header has `PRAGMA user_version`. */
const FORMAT_OFFSET = 60;

function pragma(file: string, setting: string): void {
  const database = openDatabase(file);
  try {
    database.exec(`PRAGMA ${setting}`);
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(`Another program has ${file} open. Stop it, and start again.`);
  } finally {
    database.close();
  }
}

/** After a query, libsql would keep the file open until the next garbage collection. */
async function formatInHeader(file: string): Promise<number> {
  pragma(file, 'wal_checkpoint(PASSIVE)');
  const [bytes, handle] = [Buffer.alloc(4), await open(file)];
  await handle.read(bytes, 0, bytes.length, FORMAT_OFFSET).finally(() => handle.close());
  return bytes.readInt32BE();
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

/** The copy that an earlier try made of this very file, if there is one. */
async function earlierCopy(file: string, format: number): Promise<string | null> {
  for (const entry of readdirSync(dirname(file), { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.startsWith(`format-${format}-`)) continue;
    const copy = join(dirname(file), entry.name);
    if (statSync(copy).size !== statSync(file).size) continue;
    if ((await digestOf(copy)) === (await digestOf(file))) return copy;
  }
  return null;
}

async function keepCopy(file: string, target: string, folder: string): Promise<string> {
  const copy = join(folder, 'copy.db');
  try {
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    publish(copy, target);
    return target;
  } catch (error) {
    throw new OperatorError(
      `${file} is in an older format, and could not be copied before converting it (${messageOf(error)}). It is unchanged. Make room in its folder, and start again.`,
    );
  }
}

/** Does nothing unless the file is in format 1 or 2. The caller must hold its folder's lock. */
export async function upgradeFile(
  file: string,
  { now, log }: { now: number; log: Logger },
): Promise<void> {
  removeWorkFolder(dirname(file));
  const format = existsSync(file) ? await formatInHeader(file) : 0;
  if (format < 1 || format >= FORMAT) return;
  // The old file's write-ahead log must not be taken for the new one's.
  pragma(file, 'journal_mode = DELETE');
  const { convertFile } = await import('./convert.ts');
  await withWorkFolder(dirname(file), async (folder) => {
    const name = join(dirname(file), `format-${format}-${timeInName(now)}.db`);
    const backup = (await earlierCopy(file, format)) ?? (await keepCopy(file, name, folder));
    log.info({ backup }, 'Converting the database, after keeping a copy in the old format');
    const onProgress = (things: string, done: number): void =>
      log.info({ done }, `Converting ${things}`);
    const { file: converted, ...counts } = await convertFile(file, {
      format,
      folder,
      now,
      onProgress,
    });
    publish(converted, file);
    log[counts.damaged > 0 ? 'warn' : 'info'](counts, 'Converted the database');
  });
}

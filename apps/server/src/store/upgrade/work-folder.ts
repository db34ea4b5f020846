// Where a conversion keeps its unfinished files. Only the holder of the data folder's lock has one,
// so one that is found was left by a process that was killed.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder } from '../files.ts';

const NAME = 'upgrade.partial';

export function removeWorkFolder(dataFolder: string): void {
  try {
    rmSync(join(dataFolder, NAME), { recursive: true, force: true });
  } catch {
    // Windows deletes no file that is still open. It goes at the next start.
  }
}

export function withWorkFolder<Result>(
  dataFolder: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = join(dataFolder, NAME);
  removeWorkFolder(dataFolder);
  ensurePrivateFolder(folder);
  return work(folder).finally(() => removeWorkFolder(dataFolder));
}

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ServerProcess, startServer } from './process.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** On the checkout's disk: the system's temporary folder may be in memory, where a sync is free. */
const SCRATCH = join(ROOT, 'node_modules/.cache');
const LIMIT_SCALE = '10000';

/** An empty folder that is deleted when the benchmark ends. */
export function scratchFolder(): string {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, 'bench-'));
  process.setMaxListeners(process.getMaxListeners() + 1);
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The built command with its default settings, but for the rate limits. */
export function startKingsCorner(
  build: string,
  env: Record<string, string> = { DATA_DIR: scratchFolder() },
): Promise<ServerProcess> {
  return startServer(join(build, 'kings-corner.js'), { LIMIT_SCALE, ...env });
}

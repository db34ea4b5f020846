import { join } from 'node:path';
import { type ServerProcess, startServer } from './process.ts';
import { scratchFolder } from './scratch.ts';

/** The built command with its default settings, but for the rate limits. */
export function startKingsCorner(
  build: string,
  env: Record<string, string> = { DATA_DIR: scratchFolder() },
): Promise<ServerProcess> {
  return startServer(join(build, 'kings-corner.js'), { LIMIT_SCALE: '1000', ...env });
}

import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** On the checkout's disk: the system's temporary folder may be in memory, where a sync is free. */
const SCRATCH = join(ROOT, 'node_modules/.cache');

const cleanUps = new Set<() => void>();

process.on('exit', () => {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
});

/** Runs when the benchmark ends, the latest first. Returns the function that cancels it. */
export function atExit(cleanUp: () => void): () => void {
  cleanUps.add(cleanUp);
  return () => cleanUps.delete(cleanUp);
}

/** An empty folder that is deleted when the benchmark ends. */
export function scratchFolder(parent = SCRATCH): string {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'bench-'));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is deleted when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

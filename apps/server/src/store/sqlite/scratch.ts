// Folders for unfinished files. Each is locked while in use, so one that a killed process left can
// be told from one that is being written, and deleted.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFile, ensurePrivateFolder } from '../files.ts';
import { lockFolder } from './lock.ts';

const SCRATCH_NAME = /^kings-corner-[\da-f-]{36}\.partial$/;
/** A new folder is not locked yet. Until it has this file, it is left alone for a while. */
const WAS_LOCKED = 'was-locked';
const GRACE_MS = 60_000;

export interface Scratch {
  readonly folder: string;
  /** Never throws. */
  remove(): void;
}

function removeIfAbandoned(folder: string): void {
  try {
    const isNew = Math.abs(Date.now() - statSync(folder).mtimeMs) < GRACE_MS;
    if (isNew && !existsSync(join(folder, WAS_LOCKED))) return;
    const unlock = lockFolder(folder);
    unlock?.();
    if (unlock) rmSync(folder, { recursive: true, force: true });
  } catch {
    // It is another user's, or someone else has just removed it.
  }
}

export function removeAbandonedScratch(parent: string): void {
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    if (SCRATCH_NAME.test(name)) removeIfAbandoned(join(parent, name));
  }
}

/** It is inside `parent`, so that a finished file gets there by an atomic rename. */
export function openScratch(parent: string): Scratch {
  removeAbandonedScratch(parent);
  const folder = join(parent, `kings-corner-${randomUUID()}.partial`);
  ensurePrivateFolder(folder);
  const unlock = lockFolder(folder);
  ensurePrivateFile(join(folder, WAS_LOCKED));
  return {
    folder,
    remove() {
      unlock?.();
      try {
        rmSync(folder, { recursive: true, force: true });
      } catch {
        // Windows deletes no file that is still open. It goes later, as abandoned.
      }
    },
  };
}

export async function withScratch<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const scratch = openScratch(parent);
  try {
    return await work(scratch.folder);
  } finally {
    scratch.remove();
  }
}

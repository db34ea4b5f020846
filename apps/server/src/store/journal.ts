// A copy of the revocations in a file beside the backups, for when the database is past reading.
import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ensurePrivateFile, ensurePrivateFolder } from './files.ts';
import { listRevocations } from './revocations.ts';
import { type Db, REVOCATION_KINDS } from './schema.ts';
import type { Revocation } from './transaction.ts';

function lineOf({ kind, hash }: Revocation): string {
  return `${kind} ${hash}`;
}

/** A line that a crash cut short is a hash that matches nothing. */
export async function readJournal(file: string): Promise<Revocation[]> {
  const text = existsSync(file) ? await readFile(file, 'utf8') : '';
  return text.split('\n').flatMap((line) => {
    const [, word, hash] = /^(\w+) ([\w -]+)$/.exec(line.trim()) ?? [];
    const kind = REVOCATION_KINDS.find((known) => known === word);
    return kind && hash ? { kind, hash } : [];
  });
}

/** Each line begins with its break, so that one which was cut short spoils no other. */
export async function appendToJournal(file: string, added: readonly Revocation[]): Promise<void> {
  if (added.length === 0) return;
  ensurePrivateFolder(dirname(file));
  ensurePrivateFile(file);
  await appendFile(file, added.map((one) => `\n${lineOf(one)}`).join(''), { flush: true });
}

function missingFrom(list: readonly Revocation[], all: readonly Revocation[]): Revocation[] {
  const known = new Set(list.map(lineOf));
  return all.filter((one) => !known.has(lineOf(one)));
}

/** Adds the database's revocations to the journal, and gives those that only the journal has. */
export async function syncJournal(db: Db, file: string): Promise<Revocation[]> {
  const written = await readJournal(file);
  const stored = await listRevocations(db);
  await appendToJournal(file, missingFrom(written, stored));
  return missingFrom(stored, written);
}

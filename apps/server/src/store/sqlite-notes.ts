import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Database } from './database.ts';
import { type Edit, type Folder, type Found, folderName } from './notes.ts';

const revisionRow = z.object({ revision: z.string() });
const nameRow = z.object({ name: z.string() });
const noteRow = z.object({ name: z.string(), text: z.string() });

const READ_NOTES = `SELECT name, text FROM notes
  WHERE folder = ? AND name IN (SELECT value FROM json_each(?))`;
const KEEP_FOLDER = `INSERT INTO folders (folder, revision, expires_at) VALUES (?1, ?2, ?3)
  ON CONFLICT DO UPDATE SET revision = ?2, expires_at = ?3`;
const REVISE_ROOM_FOLDER = `INSERT INTO folders (folder, revision, code)
  SELECT ?1, ?2, code FROM rooms WHERE code = ?3 ON CONFLICT DO UPDATE SET revision = ?2`;
const REVISE_FOLDER = 'UPDATE folders SET revision = ?2 WHERE folder = ?1';
const WRITE_NOTE = 'INSERT INTO notes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET text = ?3';
const DELETE_NOTE = 'DELETE FROM notes WHERE folder = ? AND name = ?';

function revisionOf(database: Database, folder: Folder): string | null {
  const sql = 'SELECT revision FROM folders WHERE folder = ?';
  return database.all(sql, [folderName(folder)], revisionRow)[0]?.revision ?? null;
}

export function readNotes(database: Database, folder: Folder, names: readonly string[]): Found {
  const rows = database.all(READ_NOTES, [folderName(folder), JSON.stringify(names)], noteRow);
  const texts = new Map(rows.map(({ name, text }) => [name, text]));
  return { revision: revisionOf(database, folder), texts };
}

export function listNotes(database: Database, folder: Folder): string[] {
  const sql = 'SELECT name FROM notes WHERE folder = ?';
  return database.all(sql, [folderName(folder)], nameRow).map(({ name }) => name);
}

export function areCurrent(database: Database, edits: readonly Edit[]): boolean {
  return edits.every(
    ({ folder, revision }) => revision === undefined || revision === revisionOf(database, folder),
  );
}

/** Gives the folder its new revision and life, and says whether it exists now. */
function revise(database: Database, { folder, lifeMs }: Edit, now: number): boolean {
  const [name, revision] = [folderName(folder), randomUUID()];
  if (folder.kind === 'room') {
    return database.run(REVISE_ROOM_FOLDER, [name, revision, folder.id]) > 0;
  }
  if (lifeMs === undefined) return database.run(REVISE_FOLDER, [name, revision]) > 0;
  if (lifeMs > 0) database.run(KEEP_FOLDER, [name, revision, now + lifeMs]);
  else database.run('DELETE FROM folders WHERE folder = ?', [name]);
  return lifeMs > 0;
}

export function applyEdits(database: Database, edits: readonly Edit[], now: number): void {
  for (const edit of edits) {
    if (!revise(database, edit, now)) continue;
    const folder = folderName(edit.folder);
    for (const [name, text] of edit.texts) {
      if (text === null) database.run(DELETE_NOTE, [folder, name]);
      else database.run(WRITE_NOTE, [folder, name, text]);
    }
  }
}

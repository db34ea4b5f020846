// What the server notes beside a room about its keys. The room itself knows nothing of persons.
import type { Draft } from '../store/draft.ts';
import type { Folder, Notes } from '../store/notes.ts';

function roomFolder(code: string): Folder {
  return { kind: 'room', id: code };
}

/** The key that a room knows a secret by, given the secret's own. Most stand for themselves. */
export async function keyBehind(notes: Notes, code: string, secretKey: string): Promise<string> {
  const { texts } = await notes.readNotes(roomFolder(code), [`alias:${secretKey}`]);
  return texts.get(`alias:${secretKey}`) ?? secretKey;
}

export function writeAlias(
  draft: Draft,
  code: string,
  secretKey: string,
  key: string | null,
): void {
  draft.write(roomFolder(code), `alias:${secretKey}`, key);
}

/** The id of the person who adopted a key. They may have lapsed since. */
export function readHolder(draft: Draft, code: string, key: string): Promise<string | null> {
  return draft.read(roomFolder(code), `holder:${key}`);
}

export function writeHolder(draft: Draft, code: string, key: string, person: string | null): void {
  draft.write(roomFolder(code), `holder:${key}`, person);
}

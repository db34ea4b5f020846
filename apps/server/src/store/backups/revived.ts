// The tables that a restore brings back. Deleting one is not final, since a restore is its undo.
import { tableNameOf } from '@kings-corner/room';
import { hashOf } from '../devices.ts';
import { readRoom } from '../rooms.ts';
import type { Db } from '../schema.ts';
import type { Revocation } from '../transaction.ts';

export interface Revived {
  readonly code: string;
  readonly name: string | null;
}

/**
 * Those of a backup's tables that the live data lacks. Where that is new or past reading it would
 * lack them all, so only the deletions in the journal count.
 */
export async function revivedTables(
  backup: Db,
  codes: readonly string[],
  live: ReadonlySet<string>,
  revoked: readonly Revocation[],
): Promise<Revived[]> {
  const deleted = new Set(revoked.filter(({ kind }) => kind === 'table').map(({ hash }) => hash));
  const revived: Revived[] = [];
  for (const code of codes) {
    if (live.size > 0 ? live.has(code) : !deleted.has(hashOf(code))) continue;
    const room = await readRoom(backup, code);
    revived.push({ code, name: room && tableNameOf(room.name).name });
  }
  return revived;
}

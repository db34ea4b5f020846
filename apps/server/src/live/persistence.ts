import type { Refusal, RefusalCode } from '@kings-corner/protocol';
import type { Change } from '../room/decision.ts';
import { formatDocument } from '../store/document.ts';
import { lineFor } from '../store/lists.ts';
import type { Store, WriteOutcome } from '../store/store.ts';

export function refusal(code: RefusalCode): Refusal {
  return { ok: false, code };
}

export function saveChange(store: Store, { room, entries }: Change): Promise<WriteOutcome> {
  return store.save({
    code: room.code,
    version: room.version,
    document: formatDocument(room),
    started: room.table.gamesStarted > 0,
    lines: entries.map(lineFor),
  });
}

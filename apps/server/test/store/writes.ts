import { newRoom } from '@kings-corner/room';
import { createLog } from '../../src/log.ts';
import { writeRoom } from '../../src/store/rooms.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
export const CODE = 'CFHJKLMQ';

export function recordedLog() {
  const lines = [];
  return { lines, log: createLog('debug', { write: (line) => lines.push(line) }) };
}

/** An empty table at this version, with a setup of its own unless `setupVersion` says otherwise. */
export function roomAt(version, fields = {}) {
  const room = newRoom(CODE, 'Ann', { preset: 'classic' }, 0);
  return { ...room, version, setupVersion: version, ...fields };
}

/** A room's row with nothing in it that can be read. */
export function saveBareRoom(store, code, dueAt) {
  const row = { code, version: 1, used_at: 0, due_at: dueAt, play: '' };
  return store.transaction(({ db }) => writeRoom(db, row));
}

/** Changes stored text behind the server's back. */
export function replaceIn(store, table, column, from, to) {
  return store.transaction(({ db }) =>
    db
      .updateTable(table)
      .set(({ fn, val }) => ({ [column]: fn('replace', [column, val(from), val(to)]) }))
      .execute(),
  );
}

// Fills a stopped server's store directly, with more than could be played into it.
import { join } from 'node:path';
import type { Room } from '@kings-corner/room';
import { range } from '@kings-corner/rules';
import { createLog, standardOutput } from '../../../apps/server/src/log.ts';
import { SYSTEM_CLOCK } from '../../../apps/server/src/services.ts';
import { parseSettings } from '../../../apps/server/src/settings.ts';
import { addTableGame, resultOfGame } from '../../../apps/server/src/store/games.ts';
import { addScores } from '../../../apps/server/src/store/scores.ts';
import { openSqlite } from '../../../apps/server/src/store/sqlite/engine.ts';
import { openStore, type Store } from '../../../apps/server/src/store/store.ts';

const WRITTEN_AT_ONCE = 1000;

export async function withStore<Result>(
  folder: string,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const log = createLog('error', await standardOutput());
  const { lifetimes } = parseSettings({});
  const engine = await openSqlite(join(folder, 'kings-corner.db'), log);
  const store = await openStore({ engine, lifetimes, clock: SYSTEM_CLOCK, log, journal: null });
  return work(store).finally(() => store.close());
}

/** Gives the rooms' codes. */
export function storeRooms(folder: string, count: number, make: () => Room): Promise<string[]> {
  return withStore(folder, async (store) => {
    const codes: string[] = [];
    while (codes.length < count) {
      const rooms = range(Math.min(WRITTEN_AT_ONCE, count - codes.length)).map(make);
      const outcomes = await Promise.all(rooms.map((room) => store.rooms.save(room, [])));
      if (outcomes.includes('unavailable')) throw new Error('The store could not be written');
      // Among so many codes two may be the same, and the second room is then made again.
      codes.push(...rooms.flatMap(({ code }, index) => (outcomes[index] === 'saved' ? code : [])));
    }
    return codes;
  });
}

/** Repeats the first game of the store's only table, until it has been played `count` times. */
export function repeatGame(folder: string, code: string, count: number): Promise<void> {
  return withStore(folder, (store) =>
    store.transaction(async ({ db }) => {
      const first = await resultOfGame(db, { code, game: 1 });
      if (!first) throw new Error('The table has no game');
      const parts = await db.selectFrom('parts').select(['member', 'key', 'person']).execute();
      const whose = new Map(parts.map((part) => [part.member, part]));
      for (let number = 2; number <= count; number += 1) {
        const result = { ...first, number };
        await addTableGame(db, { code, result }, whose);
        await addScores(db, { code, season: 1, result });
      }
    }),
  );
}

import { onTestFinished, test } from 'vitest';
import { walk } from '../../../../packages/room/test/walk.ts';
import { openSqlite } from '../../src/store/sqlite/engine.ts';
import { openStore } from '../../src/store/store.ts';
import { fakeClock } from '../support/clock.ts';
import { DAY_MS, recordedLog } from './writes.ts';

test.each([101, 102, 103])(
  'every room of a walk loads equal from SQLite: seed %i',
  async (seed) => {
    const { log } = recordedLog();
    const store = await openStore({
      engine: await openSqlite(':memory:', log),
      clock: fakeClock(),
      log,
      lifetimes: { unusedMs: null, emptyMs: DAY_MS },
      journal: null,
    });
    onTestFinished(() => store.close());
    await walk({ seed, steps: 500, store: store.rooms });
  },
);

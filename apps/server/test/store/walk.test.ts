import { onTestFinished, test } from 'vitest';
import { walk } from '../../../../packages/room/test/walk.ts';
import { roomStore } from '../../src/store/room-store.ts';
import { openSqliteStore } from '../../src/store/sqlite.ts';
import { fakeClock } from '../support/clock.ts';
import { LIFETIMES, recordedLog } from './writes.ts';

test.each([101, 102, 103])('every room of a walk loads equal from SQLite: seed %i', (seed) => {
  const { log } = recordedLog();
  const store = openSqliteStore({
    file: ':memory:',
    lifetimes: LIFETIMES,
    clock: fakeClock(),
    log,
  });
  onTestFinished(() => store.close());
  return walk({ seed, steps: 500, store: roomStore(store, log) });
});

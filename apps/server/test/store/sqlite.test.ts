import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/sqlite/database.ts';
import { openSqlite } from '../../src/store/sqlite/engine.ts';
import { fakeClock } from '../support/clock.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { storeContract } from './contract.ts';
import { CODE, recordedLog, roomAt } from './writes.ts';

const FILE = 'kings-corner.db';

storeContract('SQLite', () => openSqlite(join(tempFolder(), FILE), recordedLog().log));

async function stoppedWithRoom() {
  const server = await testServer();
  await server.store.rooms.save(roomAt(1), []);
  await server.stop();
  return server.dataDir;
}

test('after a clean stop the database file alone holds everything', async () => {
  const dataDir = tempFolder();
  copyFileSync(join(await stoppedWithRoom(), FILE), join(dataDir, FILE));
  expect(await (await testServer({ dataDir })).store.rooms.load(CODE, null)).toEqual(roomAt(1));
});

test('a server that starts with its clock two years ahead deletes nothing', async () => {
  const clock = fakeClock(Date.UTC(2032, 0, 1));
  const { store } = await testServer({ dataDir: await stoppedWithRoom(), clock });
  await store.sweep();
  expect(await store.rooms.load(CODE, null)).toEqual(roomAt(1));
});

test('a write that meets another program’s lock does not stop later ones', async () => {
  const { store, dataDir } = await testServer();
  const other = openDatabase(join(dataDir, FILE));
  other.exec('BEGIN IMMEDIATE');
  expect(await store.rooms.save(roomAt(1), [])).toBe('unavailable');
  other.exec('COMMIT');
  other.close();
  expect(await store.rooms.save(roomAt(1), [])).toBe('saved');
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { openSqliteStore } from '../../src/store/sqlite.ts';
import { LONGEST_STEP_MS } from '../../src/store/store.ts';
import { fakeClock, liveThrough } from '../support/clock.ts';
import { tempFolder } from '../support/folders.ts';
import { storeContract } from './contract.ts';
import { CODE, LIFETIMES, recordedLog, stored, write } from './writes.ts';

function open(file, clock = fakeClock()) {
  const store = openSqliteStore({ file, lifetimes: LIFETIMES, clock, log: recordedLog().log });
  onTestFinished(() => store.close());
  return store;
}

storeContract(() => {
  const file = join(tempFolder(), 'tables.db');
  const clock = fakeClock();
  const store = open(file, clock);
  const passTime = (ms) => liveThrough(clock, ms);
  const reopen = () => store.close().then(() => open(file));
  return { store, reopen, passTime, setClock: clock.jump };
});

test('after a clean stop the database file alone holds everything', async () => {
  const [file, copy] = [join(tempFolder(), 'tables.db'), join(tempFolder(), 'tables.db')];
  const store = open(file);
  await store.save(write(1));
  await store.close();
  copyFileSync(file, copy);
  expect(await open(copy).load(CODE)).toEqual(stored(1));
});

test('a server that starts with its clock two years ahead deletes nothing', async () => {
  const file = join(tempFolder(), 'tables.db');
  const store = open(file);
  await store.save(write(1));
  await store.close();
  const clock = fakeClock(Date.UTC(2032, 0, 1));
  const later = open(file, clock);
  clock.advance(60_000);
  expect(await later.load(CODE)).toEqual(stored(1));
});

test('a large store is swept a slice at a time, to its end', async () => {
  const clock = fakeClock();
  const store = open(join(tempFolder(), 'tables.db'), clock);
  const codes = Array.from({ length: 1200 }, (_, number) => `${number}`);
  await Promise.all(codes.map((code) => store.save(write(1, { code }))));
  const left = async () => (await Promise.all(codes.map(store.load))).filter(Boolean).length;
  liveThrough(clock, LIFETIMES.unstartedMs);
  clock.advance(LONGEST_STEP_MS);
  const counts = [await left()];
  for (const _ of [1, 2]) {
    clock.advance(50);
    counts.push(await left());
  }
  expect(counts).toEqual([701, 201, 0]);
});

test('a sweep that meets another program’s lock does not stop later saves', async () => {
  const [file, clock] = [join(tempFolder(), 'tables.db'), fakeClock()];
  const store = open(file, clock);
  const other = openDatabase(file);
  other.transaction(() => clock.advance(60_000));
  other.close();
  expect(await store.save(write(1))).toBe('saved');
});

import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { elapse, playRound, settled } from '../support/table.ts';
import { expectAsSaved, fetchGame, loadDump } from './format-1.ts';

const BOT_PAUSE_MS = 1000;

test('a database in format 1 opens in mid-turn, and its game plays on to a winner', async () => {
  const dataDir = tempFolder();
  loadDump(join(dataDir, 'kings-corner.db')).close();
  const server = await testServer({ dataDir });
  const players = await expectAsSaved(server.url);

  const [ann] = players;
  for (await playRound(players); !ann.room.game.winners; await playRound(players)) {
    await elapse(server, BOT_PAUSE_MS, players);
    await settled(players);
  }
  const { sheet, winners } = ann.room.game;
  expect(await fetchGame(server.url, 2)).toMatchObject({ sheet, winners });
});

function contentsOf(file) {
  const database = new Libsql(file);
  const all = (sql) => database.prepare(sql).all();
  const schema = all('SELECT sql FROM sqlite_schema ORDER BY name');
  const rows = ['rooms', 'setups', 'lines'].map((table) => all(`SELECT * FROM ${table}`));
  const [{ user_version: format }] = all('PRAGMA user_version');
  database.close();
  return { format, schema, rows };
}

const backupsIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('format-'));

test('it is copied once before it is converted, and then has a number that format 1 refuses', async () => {
  const dataDir = tempFolder();
  const file = join(dataDir, 'kings-corner.db');
  loadDump(file).close();
  const original = contentsOf(file);
  for (const _ of ['converts', 'restarts']) await (await testServer({ dataDir })).stop();

  expect(backupsIn(dataDir)).toEqual(['format-1-20300101T000000Z.db']);
  expect(contentsOf(join(dataDir, backupsIn(dataDir)[0]))).toEqual(original);
  expect(contentsOf(file).format).toBe(2);
  expect(backupsIn((await testServer()).dataDir)).toEqual([]);
});

test('it is not converted if it cannot be copied', async () => {
  const dataDir = tempFolder();
  const file = join(dataDir, 'kings-corner.db');
  loadDump(file).close();
  const original = contentsOf(file);
  mkdirSync(join(dataDir, 'format-1-20300101T000000Z.db'));
  await expect(testServer({ dataDir })).rejects.toThrow('could not be copied');
  expect(contentsOf(file)).toEqual(original);
});

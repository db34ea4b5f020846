// The file's side of an upgrade: its copy, its leftovers, and being killed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { serving } from '../hosting/command.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { eventually } from '../support/table.ts';
import { copiesOf, folderWith, NOW, upgrade } from './format-dumps.ts';
import { expectFamilyOf2, familyIn } from './format-family.ts';

const { codes } = familyIn(2);
const copiesIn = (folder) => readdirSync(folder).filter((name) => name.startsWith('format-'));

/** Reads a copy, since libsql would keep the file itself open. */
function query(file, sql) {
  const copy = join(tempFolder(), 'copy.db');
  copyFileSync(file, copy);
  return new Libsql(copy).prepare(sql).all();
}

function contentsOf(file) {
  const tables = ['pragma_user_version', 'sqlite_schema', 'rooms', 'setups', 'lines'];
  return tables.map((table) => query(file, `SELECT * FROM ${table}`));
}

test.each([1, 2])(
  'format %i is copied once, and then has a number that its release refuses',
  async (format) => {
    const { dataDir, file } = folderWith(`format-${format}-family`);
    const original = contentsOf(file);
    await upgrade(file);
    expect(await upgrade(file, NOW + 1000)).toEqual([]);

    const copy = `format-${format}-20300101T000000Z.db`;
    expect(readdirSync(dataDir)).toEqual([copy, 'kings-corner.db']);
    expect(contentsOf(join(dataDir, copy))).toEqual(original);
    expect(query(file, 'PRAGMA user_version')).toEqual([{ user_version: 3 }]);
    expect(query(file, 'PRAGMA foreign_key_check')).toEqual([]);
    for (const name of readdirSync(dataDir))
      expect(statSync(join(dataDir, name)).mode & 0o777).toBe(0o600);
  },
);

test('it is not converted if it cannot be copied', async () => {
  const { dataDir, file } = folderWith('format-1');
  const original = contentsOf(file);
  mkdirSync(join(dataDir, 'format-1-20300101T000000Z.db'));
  await expect(upgrade(file)).rejects.toThrow('could not be copied');
  expect(contentsOf(file)).toEqual(original);
});

test('it is not converted while another program has it open', async () => {
  const { file } = folderWith('format-2');
  const other = new Libsql(file);
  other.exec('SELECT * FROM rooms');
  await expect(upgrade(file)).rejects.toThrow('Another program has');
  other.close();
  expect((await upgrade(file)).at(-1)).toMatchObject({ tables: 1 });
});

test('what a killed release left in its write-ahead log is converted too', async () => {
  const running = folderWith('format-2-family');
  const old = new Libsql(running.file);
  old.exec(`DELETE FROM rooms WHERE code = '${codes.shed}'`);
  const file = join(tempFolder(), 'kings-corner.db');
  for (const suffix of ['', '-wal']) copyFileSync(running.file + suffix, file + suffix);
  old.close();
  expect((await upgrade(file)).at(-1)).toMatchObject({ tables: 4 });
});

test('going back and playing on earns a second copy', async () => {
  const { dataDir, file } = folderWith('format-2');
  await upgrade(file);
  copyFileSync(folderWith('format-2', 'UPDATE rooms SET used_at = used_at + 1').file, file);
  await upgrade(file, NOW + 1000);
  expect(copiesIn(dataDir)).toHaveLength(2);
});

test('nothing that was deleted or cleared stays in the file', async () => {
  const { file } = folderWith(
    'format-2-family',
    `PRAGMA secure_delete = OFF; DELETE FROM rooms WHERE code = '${codes.attic}'`,
  );
  const found = () =>
    ['Hana', 'Cleared by the host'].filter((text) => readFileSync(file).includes(text));
  expect(found()).toHaveLength(2);
  await upgrade(file);
  expect(found()).toEqual([]);
});

test('the store’s time, and when each table was used, seen and due, carry over', async () => {
  const { file } = folderWith('format-2-family');
  const times = () => [
    query(file, 'SELECT code, version, used_at, due_at FROM rooms ORDER BY code'),
    query(file, 'SELECT code, key, at FROM seen ORDER BY code, key'),
  ];
  const [before, [reading]] = [times(), query(file, 'SELECT time, wall FROM store_time')];
  await upgrade(file);
  expect(times()).toEqual(before);
  expect(query(file, `SELECT value FROM meta WHERE name = 'time'`)[0].value).toContain(
    JSON.stringify(reading),
  );
});

test('one file gives the same ids each time, so that revocations hold for its backups', async () => {
  const ids = [];
  for (const now of [NOW, NOW + 1000]) {
    const { file } = folderWith('format-2-family');
    await upgrade(file, now);
    ids.push(
      ['persons', 'devices', 'tokens', 'device_seats', 'revocations'].map((table) =>
        query(file, `SELECT * FROM ${table}`),
      ),
    );
  }
  expect(ids[0]).toEqual(ids[1]);
});

test('a server that is killed three times in its upgrade loses nothing, and leaves nothing', async () => {
  const { dataDir, file } = folderWith('format-2-family', copiesOf(codes.club, 1000));
  writeFileSync(join(dataDir, 'format-1-20290101T000000Z.db.partial'), 'left by release 1.1');
  const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, PUSH: 'off' };
  const work = join(dataDir, 'upgrade.partial');
  for (const name of ['.', 'converted.db', 'indexes.db']) {
    const startedAt = Date.now();
    const child = spawn(process.execPath, [join(process.env.TEST_BUILD, 'kings-corner.js')], {
      cwd: process.env.TEST_BUILD,
      env,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    await eventually(() => expect(statSync(join(work, name)).mtimeMs).toBeGreaterThan(startedAt));
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(query(file, 'PRAGMA user_version')).toEqual([{ user_version: 2 }]);
  }

  const last = await serving(env);
  await last.kill('SIGTERM');
  expect(last.output()).toContain('"tables":1005');
  expect(copiesIn(dataDir)).toEqual([expect.stringMatching(/^format-2-\w+\.db$/)]);
  expect(readdirSync(dataDir).filter((name) => name.includes('.partial'))).toEqual([]);
  await expectFamilyOf2(await testServer({ dataDir }), 'sqlite');
});

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseSettings } from '../../src/settings.ts';
import { Maintenance } from '../../src/store/backups/maintenance.ts';
import { findDamage } from '../../src/store/sqlite/reader.ts';
import { openScratch } from '../../src/store/sqlite/scratch.ts';
import { locate } from '../../src/store/storage.ts';
import { fileIn, tamper, zeroPage } from '../store/files.ts';
import { folderWith, upgrade } from '../store/format-dumps.ts';
import { DAY_MS, recordedLog } from '../store/writes.ts';
import { fakeClock } from '../support/clock.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { comeBack, eventually, lobbyOf } from '../support/table.ts';
import { complaint, interrupt, outputOf, serving } from './command.ts';

const BALLAST = 'CREATE TABLE ballast AS SELECT zeroblob(30000000)';

test('a backup replaces no file, and needs a folder that exists', async () => {
  const env = { DATA_DIR: (await testServer()).dataDir };
  const file = join(tempFolder(), 'old.db');
  writeFileSync(file, 'last week');
  expect(await complaint(['backup', file], env)).toContain('already exists');
  expect(readFileSync(file, 'utf8')).toBe('last week');
  expect(await complaint(['backup', join(file, 'new.db')], env)).toContain('cannot be written');
});

test('a backup that cannot hold the tables leaves no file to be mistaken for one', async () => {
  const [folder, DATA_DIR] = [tempFolder(), tempFolder()];
  const backup = ['backup', join(folder, 'new.db')];
  expect(await complaint(backup, { DATA_DIR })).toMatch(/no database at .* DATA_DIR/);

  writeFileSync(fileIn(DATA_DIR), 'not a database '.repeat(100));
  expect(await complaint(backup, { DATA_DIR })).toContain('could not be copied');
  expect(readdirSync(folder)).toEqual([]);
});

function interruptBackup(DATA_DIR, folder, signal) {
  const when = { folder, name: 'backup.db', signal };
  return interrupt(['backup', join(folder, 'cut.db')], { DATA_DIR }, when);
}

test('an interrupted backup leaves nothing, and the next one clears up after a killed one', async () => {
  const [{ dataDir: DATA_DIR }, folder] = [folderWith('format-1', BALLAST), tempFolder()];
  await interruptBackup(DATA_DIR, folder, 'SIGINT');
  expect(readdirSync(folder).filter((name) => name !== 'cut.db')).toEqual([]);

  const other = tempFolder();
  await interruptBackup(DATA_DIR, other, 'SIGKILL');
  expect(readdirSync(other)).toEqual([expect.stringMatching(/\.partial$/)]);
  await outputOf(['backup', join(other, 'it’s #2?.db')], { DATA_DIR });
  expect(readdirSync(other)).toEqual(['it’s #2?.db']);
  expect(findDamage(join(other, 'it’s #2?.db'), 'integrity_check')).toBeNull();
});

test('a start clears away what killed processes left, but not what is being written', async () => {
  const DATA_DIR = tempFolder();
  const abandoned = 'kings-corner-00000000-0000-0000-0000-000000000000.partial';
  const left = [
    `${abandoned}/was-locked`,
    `backups/${abandoned}/was-locked`,
    'backups/2029-01-01.db.partial',
    'format-1-20290101T000000Z.db.partial',
    'format-1-20290101T000000Z.db.partial-journal',
    'kings-corner.db.incoming',
    'orders/left.order',
  ];
  const busy = openScratch(DATA_DIR);
  onTestFinished(busy.remove);
  const kept = [join(busy.folder, 'copy.db'), join(DATA_DIR, 'notes.partial')];
  for (const path of [...left.map((name) => join(DATA_DIR, name)), ...kept]) {
    mkdirSync(join(path, '..'), { recursive: true });
    writeFileSync(path, 'half');
  }
  await serving({ DATA_DIR, KEEP_BACKUPS: '0' });
  expect(left.filter((name) => existsSync(join(DATA_DIR, name)))).toEqual([]);
  expect(kept.filter(existsSync)).toEqual(kept);
});

test('the server makes a backup that restores', async () => {
  const first = await testServer();
  const [ann] = await lobbyOf(first.url, 1);
  await first.stop();
  await serving({ DATA_DIR: first.dataDir });
  const folder = join(first.dataDir, 'backups');
  await eventually(() =>
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^[\d-]+\.db$/)]),
  );
  const DATA_DIR = tempFolder();
  await outputOf(['restore', join(folder, readdirSync(folder)[0])], { DATA_DIR });
  expect((await comeBack(await testServer({ dataDir: DATA_DIR }), ann)).id).toBe(ann.id);
});

test('each day’s backup replaces the oldest, but a damaged one never replaces a sound one', async () => {
  const { dataDir: DATA_DIR, file } = folderWith('format-1');
  await upgrade(file);
  const location = await locate(parseSettings({ DATA_DIR }), process.env.TEST_BUILD);
  const [clock, { log, lines }] = [fakeClock(), recordedLog()];
  async function backupsAfter(days) {
    for (let day = 0; day < days; day += 1) {
      const maintenance = new Maintenance({ location, keepBackups: 2, clock, log });
      await maintenance.start();
      await maintenance.stop();
      clock.advance(DAY_MS);
    }
    return readdirSync(location.backups).join(' ').replaceAll('2030-01-', '');
  }
  await backupsAfter(1);
  writeFileSync(join(location.backups, 'mine.db'), '');
  expect(await backupsAfter(2)).toBe('02.db 03.db mine.db');
  expect(lines).toEqual([]);

  tamper(file, "UPDATE chat SET message = replace(message, 'early', 'eerie')");
  expect(await backupsAfter(3)).toBe('02.db 03.db 05.damaged.db 06.damaged.db mine.db');
  expect(lines.join()).toContain('Some documents are damaged');
  tamper(file, 'DELETE FROM chat');
  expect(await backupsAfter(2)).toBe('07.db 08.db mine.db');

  zeroPage(file, 4);
  expect(await backupsAfter(1)).toBe('07.db 08.db mine.db');
  expect(lines.join()).toContain('Could not make the daily backup');
});

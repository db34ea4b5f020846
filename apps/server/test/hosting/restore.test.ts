import {
  chownSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findDamage } from '../../src/store/sqlite-reader.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { fileIn, tamper, zeroPage } from '../store/files.ts';
import { expectAsSaved, loadDump } from '../store/format-1.ts';
import { DAY_MS, recordedLog } from '../store/writes.ts';
import { fakeClock } from '../support/clock.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { comeBack, eventually, gameOf, lobbyOf } from '../support/table.ts';
import { complaint, outputOf, runCommand, serving } from './command.ts';

function firstReleaseBackup() {
  const file = join(tempFolder(), 'friday.db');
  loadDump(file).close();
  return file;
}

test('restore waits for the server to stop, and keeps what it replaces to the last move', async () => {
  const env = { DATA_DIR: tempFolder() };
  const server = await serving(env);
  const [ann] = await gameOf(server.url, 2);
  const backup = firstReleaseBackup();
  expect(await complaint(['restore', backup], env)).toContain('Stop it first');
  await server.kill();

  const [, kept] = /^Restored 1 table .* now in (.*)\n$/s.exec(
    await outputOf(['restore', backup], env),
  );
  await expectAsSaved((await testServer({ dataDir: env.DATA_DIR })).url);
  expect((await comeBack(await testServer({ dataDir: kept }), ann)).view).toEqual(ann.view);
});

test('restore fills a new folder, and replaces a database that is past opening', async () => {
  const env = { DATA_DIR: join(tempFolder(), 'new') };
  await outputOf(['restore', firstReleaseBackup()], env);
  writeFileSync(fileIn(env.DATA_DIR), 'not a database '.repeat(100));
  await outputOf(['restore', firstReleaseBackup()], env);
  await expectAsSaved((await testServer({ dataDir: env.DATA_DIR })).url);
});

test.runIf(process.getuid?.() === 0)(
  'what root restores belongs to the folder’s owner',
  async () => {
    const DATA_DIR = tempFolder();
    chownSync(DATA_DIR, 1000, 1000);
    for (const _ of ['fills', 'replaces'])
      await outputOf(['restore', firstReleaseBackup()], { DATA_DIR });
    const paths = readdirSync(DATA_DIR, { recursive: true });
    expect(new Set(paths.map((path) => statSync(join(DATA_DIR, path)).uid))).toEqual(
      new Set([1000]),
    );
  },
);

test.each([
  ['is empty', (file) => truncateSync(file, 0), 'not a backup'],
  ['is cut short', (file) => truncateSync(file, statSync(file).size - 100), 'damaged'],
  ['has a page zeroed', (file) => zeroPage(file, 4), 'damaged'],
  [
    'went through PowerShell',
    (file) => writeFileSync(file, readFileSync(file, 'latin1'), 'utf16le'),
    'not a database',
  ],
  ['is from a newer release', (file) => tamper(file, 'PRAGMA user_version = 99'), 'newer'],
  ['is another program’s', (file) => tamper(file, 'DROP TABLE setups'), 'not a backup'],
])('a backup that %s is refused, and nothing changes', async (_, harm, cause) => {
  const [backup, DATA_DIR] = [firstReleaseBackup(), tempFolder()];
  copyFileSync(backup, fileIn(DATA_DIR));
  const before = readFileSync(backup);
  harm(backup);
  expect(await complaint(['restore', backup], { DATA_DIR })).toContain(cause);
  expect(readdirSync(DATA_DIR)).toEqual(['kings-corner.db']);
  expect(readFileSync(fileIn(DATA_DIR)).equals(before)).toBe(true);
});

test.each(['SIGINT', 'SIGKILL'])(
  '%s in mid-copy leaves no broken file under the backup’s name',
  async (signal) => {
    const [DATA_DIR, folder] = [tempFolder(), tempFolder()];
    loadDump(fileIn(DATA_DIR)).close();
    tamper(fileIn(DATA_DIR), 'CREATE TABLE ballast AS SELECT zeroblob(30000000)');
    const backup = join(folder, 'friday.db');
    await runCommand(['backup', backup], { DATA_DIR }, (child) => {
      const watcher = watch(folder, () => child.kill(signal));
      onTestFinished(() => watcher.close());
    });
    if (!existsSync(backup)) await outputOf(['backup', backup], { DATA_DIR });
    expect(readdirSync(folder)).toEqual(['friday.db']);
    expect(findDamage(backup)).toBeNull();
  },
);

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

test('each day’s backup replaces the oldest, unless the database is damaged', async () => {
  const file = fileIn(tempFolder());
  loadDump(file).close();
  const [clock, { log, lines }] = [fakeClock(), recordedLog()];
  const workerFile = join(process.env.TEST_BUILD, 'sqlite-worker.js');
  const upkeep = new Upkeep({ file, workerFile, keepBackups: 2, clock, log });
  const folder = join(file, '../backups');
  async function passDay() {
    await upkeep.start();
    upkeep.stop();
    clock.advance(DAY_MS);
  }
  await passDay();
  writeFileSync(join(folder, 'mine.db'), '');
  for (const _ of [2, 3]) await passDay();
  zeroPage(file, 4);
  await passDay();
  expect(readdirSync(folder)).toEqual(['2030-01-02.db', '2030-01-03.db', 'mine.db']);
  expect(lines.join()).toContain('Could not make the daily backup');
});

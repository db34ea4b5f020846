import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatOf } from '../../src/store/sqlite/reader.ts';
import { fileIn, tamper, zeroPage } from '../store/files.ts';
import { expectAsSaved, loadDump, SAVED_CODE } from '../store/format-1.ts';
import { folderWith } from '../store/format-dumps.ts';
import { tempFolder } from '../support/folders.ts';
import { lobbyOf } from '../support/table.ts';
import { complaint, contentsOf, interrupt, listOf, outputOf, serving } from './command.ts';
import { endThingsAfterBackup, restoreContract } from './restore-contract.ts';

restoreContract(() => ({ DATA_DIR: tempFolder() }));

function firstReleaseBackup() {
  const file = join(tempFolder(), 'friday.db');
  loadDump(file).close();
  return file;
}

test.each([
  ['is past reading', (folder) => writeFileSync(fileIn(folder), 'not a database '.repeat(100))],
  ['has lost its journal', (folder) => rmSync(join(folder, 'backups'), { recursive: true })],
])('what was ended stays ended when the database %s', async (state, harm) => {
  const env = { DATA_DIR: tempFolder() };
  const { expectEnded } = await endThingsAfterBackup(env);
  if (state === 'is past reading') rmSync(`${fileIn(env.DATA_DIR)}-wal`);
  harm(env.DATA_DIR);
  await expectEnded(env);
});

test('a server does not start empty beside the daily backups of a database that is gone', async () => {
  const env = { DATA_DIR: tempFolder() };
  const backup = join(env.DATA_DIR, 'backups', '2027-01-01.db');
  mkdirSync(join(env.DATA_DIR, 'backups'));
  copyFileSync(firstReleaseBackup(), backup);
  expect(await complaint([], env)).toMatch(/^There is no database .* DATABASE_URL .* restore/);
  await outputOf(['restore', backup], env);
  await serving(env);
  expect(await listOf('tables', env)).toMatchObject([{ code: SAVED_CODE }]);
});

test('restore takes a plain copy from anywhere, and changes nothing there', async () => {
  const DATA_DIR = tempFolder();
  await (await serving({ DATA_DIR })).kill('SIGTERM');
  const server = await serving({ DATA_DIR });
  await lobbyOf(server.url, 1);
  await server.kill();

  const shelf = tempFolder();
  const disk = join(shelf, 'Ann’s "disk" 100% #1?mode=rw&');
  mkdirSync(disk);
  for (const log of ['', '-wal']) copyFileSync(fileIn(DATA_DIR) + log, fileIn(disk) + log);
  copyFileSync(fileIn(DATA_DIR), join(disk, 'no log'));
  symlinkSync(fileIn(disk), join(shelf, 'latest'));
  for (const name of readdirSync(disk)) chmodSync(join(disk, name), 0o444);
  chmodSync(disk, 0o555);
  onTestFinished(() => chmodSync(disk, 0o755));
  const before = contentsOf(shelf);

  for (const [source, tables] of [
    [fileIn(disk), 1],
    [disk, 1],
    [join(shelf, 'latest'), 1],
    [join(disk, 'no log'), 0],
  ]) {
    const env = { DATA_DIR: join(tempFolder(), 'new') };
    await outputOf(['restore', source], env);
    expect(await listOf('tables', env), source).toHaveLength(tables);
    expect(statSync(fileIn(env.DATA_DIR)).mode & 0o777).toBe(0o600);
  }
  expect(contentsOf(shelf)).toEqual(before);
});

test('the copy from before an upgrade is restored as it was, for its own release to open', async () => {
  const { dataDir: DATA_DIR, file } = folderWith('format-1');
  await (await serving({ DATA_DIR })).kill();
  const copy = readdirSync(DATA_DIR).find((name) => name.startsWith('format-1-'));
  expect(await outputOf(['restore', join(DATA_DIR, copy)], { DATA_DIR })).toContain('format 1');
  expect(await listOf('tables', { DATA_DIR })).toMatchObject([{ code: SAVED_CODE }]);
  expect(formatOf(file)).toBe(1);
});

test('a killed restore changes nothing, and the next start clears up after it', async () => {
  const { dataDir: DATA_DIR } = folderWith('format-1');
  const backup = folderWith('format-2', 'CREATE TABLE ballast AS SELECT zeroblob(30000000)').file;
  const when = { folder: DATA_DIR, name: 'incoming.db', signal: 'SIGKILL' };
  await interrupt(['restore', backup], { DATA_DIR }, when);
  const partial = () => readdirSync(DATA_DIR).filter((name) => name.endsWith('.partial'));
  expect(partial()).toHaveLength(1);
  await expectAsSaved((await serving({ DATA_DIR })).url);
  expect(partial()).toEqual([]);
});

test.runIf(process.getuid?.() === 0)(
  'what root restores belongs to the folder’s owner',
  async () => {
    const DATA_DIR = tempFolder();
    chownSync(DATA_DIR, 1000, 1000);
    await outputOf(['restore', firstReleaseBackup()], { DATA_DIR });
    await outputOf(['tables', 'delete', SAVED_CODE], { DATA_DIR });
    await outputOf(['restore', firstReleaseBackup()], { DATA_DIR });
    const paths = readdirSync(DATA_DIR, { recursive: true });
    expect(paths.filter((path) => statSync(join(DATA_DIR, path)).uid !== 1000)).toEqual([]);
  },
);

test.each([
  ['is missing', (file) => rmSync(file), 'no such file'],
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
  const before = contentsOf(DATA_DIR);
  harm(backup);
  expect(await complaint(['restore', backup], { DATA_DIR })).toContain(cause);
  expect(contentsOf(DATA_DIR)).toEqual({ ...before, lock: '' });
});

test('a folder of backups is not a backup, and the answer says to name one', async () => {
  const folder = tempFolder();
  copyFileSync(firstReleaseBackup(), join(folder, '2027-01-03.db'));
  expect(await complaint(['restore', folder])).toContain('name the backup’s own file');
});

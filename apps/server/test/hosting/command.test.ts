import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { SETTINGS } from '../../src/settings.ts';
import { openDatabase } from '../../src/store/sqlite/database.ts';
import { tempFolder } from '../support/folders.ts';
import { complaint, outputOf, runCommand, serving } from './command.ts';

/** A port on which something hangs up on every caller. */
async function takenPort() {
  const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  return String(squatter.address().port);
}

test('--help lists the commands and every setting, even when a setting is wrong', async () => {
  const { code, stdout } = await runCommand(['--help'], { PORT: 'eighty' });
  expect(code).toBe(0);
  for (const word of [
    'serve',
    'backup <file>',
    'import-redis <url>',
    'people',
    'replay',
    ...Object.keys(SETTINGS),
  ]) {
    expect(stdout).toContain(`\n  ${word} `);
  }
});

test('--version is that of the package', async () => {
  const stdout = `${manifest.version}\n`;
  expect(await runCommand(['--version'])).toEqual({ code: 0, stdout, stderr: '' });
});

test.each(['serve', 'restore', 'tables delete', 'people link', 'replay'])(
  '%s has help of its own',
  async (words) => {
    const help = await outputOf([...words.split(' '), '--help']);
    expect(help).toMatch(RegExp(`^Usage: kings-corner ${words} `));
  },
);

test.each([
  ['sevre', "unknown command 'sevre'"],
  ['people list', "unknown command 'list'"],
  ['--prot 80', 'Did you mean --port?'],
  ['--port eighty', 'It must be a port number'],
  ['--data-dir=', "option '--data-dir <folder>' argument '' is invalid"],
  ['tables --data-dir --json', "argument '--json' is invalid"],
  ['serve 80', 'too many arguments'],
  ['backup', "missing required argument 'file'"],
  ['backup a b', 'too many arguments'],
  ['import-redis', "missing required argument 'url'"],
  ['people forget', "missing required argument 'id'"],
])('“%s” is a misuse', async (words, problem) => {
  const { stderr, ...rest } = await runCommand(words.split(' '));
  expect(rest).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(problem);
  expect(stderr).toMatch(/\nSee kings-corner --help\.\n$/);
});

test('flags win over the environment, before or after a command', async () => {
  const folder = tempFolder();
  const args = ['--port', '0', 'serve', '--host=127.0.0.1', '--data-dir', folder];
  await serving({ PORT: await takenPort(), HOST: 'not one' }, undefined, { args });
  expect(await outputOf(['tables', '--data-dir', folder, '--json'])).toBe('[]\n');
  expect(await complaint(['--data-dir', folder, 'people', 'export', '-old_id'])).toContain(
    'There is no person "-old_id"',
  );
});

describe('a start that cannot work ends with one line of cause and fix', () => {
  test.each(['PORT', 'METRICS_PORT'])('%s is taken', async (name) => {
    const port = await takenPort();
    expect(await complaint([], { [name]: port })).toBe(
      `Port ${port} is taken. Stop the program that has it, or set ${name} to another.\n`,
    );
  });

  test('a setting is misspelled', async () => {
    expect(await complaint(['serve'], { LOG_LEVEL: 'infp' })).toMatch(/^LOG_LEVEL is "infp".*info/);
  });

  test('the data folder cannot be written', async () => {
    const file = join(tempFolder(), 'a-file');
    writeFileSync(file, '');
    const line = await complaint([], { DATA_DIR: join(file, 'data') });
    expect(line).toMatch(/a-file.data cannot be written .* set DATA_DIR/);
  });

  test('the database is damaged, and is left as it was', async () => {
    const DATA_DIR = tempFolder();
    const text = 'not a database '.repeat(100);
    writeFileSync(join(DATA_DIR, 'kings-corner.db'), text);
    expect(await complaint([], { DATA_DIR })).toMatch(/is damaged .* Restore a backup/);
    expect(readFileSync(join(DATA_DIR, 'kings-corner.db'), 'utf8')).toBe(text);
  });

  test('the data is from a newer release, and is left as it was', async () => {
    const DATA_DIR = tempFolder();
    const file = join(DATA_DIR, 'kings-corner.db');
    const database = openDatabase(file);
    database.exec('CREATE TABLE future (id); PRAGMA user_version = 999');
    database.close();
    const before = readFileSync(file);
    expect(await complaint([], { DATA_DIR })).toMatch(/format 999, from a newer .* Upgrade/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('PostgreSQL does not answer, and its password is not shown', async () => {
    const port = await takenPort();
    const line = await complaint([], { DATABASE_URL: `postgres://ann:hunter2@127.0.0.1:${port}` });
    expect(line).toMatch(RegExp(`^PostgreSQL at 127.0.0.1:${port} cannot be used .* DATABASE_URL`));
    expect(line).not.toContain('hunter2');
  });

  test.each(['serve', 'tables', 'restore old.db'])('REDIS_URL is set for %s', async (words) => {
    const env = { DATA_DIR: tempFolder(), REDIS_URL: 'redis://:hunter2@redis.invalid' };
    const line = await complaint(words.split(' '), env);
    expect(line).toContain('kings-corner import-redis');
    expect(line).not.toContain('hunter2');
    expect(readdirSync(env.DATA_DIR)).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('with no DATA_DIR', () => {
  test('an installed command keeps its data in the user’s folder, for them alone', async () => {
    const HOME = tempFolder();
    const server = await serving({ DATA_DIR: '', HOME });
    const { data } = JSON.parse(server.output());
    expect(data).toMatch(new RegExp(`^${HOME}/.+/kings-corner/kings-corner.db$`));
    expect(statSync(data).mode & 0o777).toBe(0o600);
  });

  test('a clone keeps it in data/, wherever the command is run from', async () => {
    const clone = tempFolder();
    const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
    cpSync(process.env.TEST_BUILD, join(clone, 'dist'), { recursive: true });
    symlinkSync(modules, join(clone, 'node_modules'));
    writeFileSync(join(clone, 'pnpm-workspace.yaml'), '');
    await serving({ DATA_DIR: '', HOME: tempFolder() }, join(clone, 'dist'));
    expect(existsSync(join(clone, 'data/kings-corner.db'))).toBe(true);
  });
});

// As on a NAS or under Compose's `user:`. Only root can start a process as someone else.
import { chmodSync, cpSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { lobbyOf } from '../support/table.ts';
import { healthOf, serving } from './command.ts';

const NO_ACCOUNT = { uid: 54_321, gid: 54_321 };
const LIBSQL = fileURLToPath(new URL('../../node_modules/libsql', import.meta.url));

describe.runIf(process.getuid?.() === 0)('a user id with no account and no HOME', () => {
  let root = '';
  const start = (env, cwd = root) => serving(env, join(root, 'dist'), { ...NO_ACCOUNT, cwd });

  function folderOfMode(mode) {
    const folder = join(root, mode.toString(8));
    mkdirSync(folder);
    chmodSync(folder, mode);
    return folder;
  }

  // The clone may be in a folder that this user cannot enter.
  beforeEach(() => {
    root = tempFolder();
    chmodSync(root, 0o755);
    cpSync(process.env.TEST_BUILD, join(root, 'dist'), { recursive: true });
    chmodSync(join(root, 'dist'), 0o755);
    const libraries = dirname(realpathSync(LIBSQL));
    cpSync(libraries, join(root, 'node_modules'), { recursive: true, dereference: true });
  });

  test('serves from a data folder that it does not own, and a working folder that it cannot read', async () => {
    const server = await start({ DATA_DIR: folderOfMode(0o777) }, folderOfMode(0o700));
    await lobbyOf(server.url, 1);
    expect(await healthOf(server)).toBe(200);
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(server.output()).not.toContain('"error"');
  });

  test('is told in one line what to mend', async () => {
    const refusal = (line) => RegExp(`^The server ended: ${line}.*\n$`);
    for (const [env, line] of [
      [{ DATA_DIR: '' }, 'This user has no home folder. Set DATA_DIR'],
      [{ DATA_DIR: '', HOME: '' }, 'This user has no home folder. Set DATA_DIR'],
      [{ DATA_DIR: '', HOME: root }, 'The data folder .* cannot be written'],
      [{ DATA_DIR: '~/cards' }, 'DATA_DIR is "~/cards"'],
      [{ DATA_DIR: folderOfMode(0o555) }, 'The data folder .* cannot be written'],
    ]) {
      await expect(start(env)).rejects.toThrow(refusal(line));
    }
    writeFileSync(join(root, '.env'), 'CREATE_PASSWORD=hunter2', { mode: 0o600 });
    await expect(start({})).rejects.toThrow(refusal('.*env cannot be read'));
  });
});

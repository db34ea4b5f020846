import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadDump, SAVED_CODE } from '../store/format-1.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { dealtGame, goAway, lobbyOf, visitor } from '../support/table.ts';
import { complaint, healthOf, outputOf, runCommand, serving } from './command.ts';
import { ownerLinkFor, tablesContract } from './tables-contract.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

describe('on SQLite', () => tablesContract(() => ({ DATA_DIR: tempFolder() })));

test('an owner link settles a claim that nobody answered, and lapses after a week', async () => {
  const first = await testServer();
  const [ann, ben] = await dealtGame(first, 2);
  const { code } = ann.room;
  await goAway(first, ann, [ben]);
  await first.stop();
  const ownerLink = await ownerLinkFor(code, { DATA_DIR: first.dataDir });

  for (const [days, owner] of [
    [8, null],
    [6, ann.id],
  ]) {
    const clock = { now: () => Date.now() + days * DAY_MS, after: () => () => {} };
    const server = await testServer({ dataDir: first.dataDir, clock });
    const phone = await visitor(server.url, code);
    await phone.do('claim', { member: ann.id });
    await phone.do('open', { code, secret: phone.secret, ownerLink });
    expect(phone.id).toBe(owner);
    await server.stop();
  }
});

test('names in the list stay text', async () => {
  const { url, dataDir } = await testServer();
  const [host] = await lobbyOf(url, 1, { name: 'a", $(b) %s \\n' });
  await host.do('join', { name: 'مريم 👩‍🚀' });
  const env = { DATA_DIR: dataDir };
  expect(await outputOf(['tables'], env)).toMatch(
    /^Code .*\n.*lobby +"a\\", \$\(b\) %s \\\\n": "مريم 👩‍🚀" \(owner\)\n$/,
  );

  // No intent lets these in, but a file may come from anywhere.
  const name = '\u001b[2J\u009b1m\u202e\n';
  env.DATA_DIR = tempFolder();
  const dump = loadDump(join(env.DATA_DIR, 'kings-corner.db'));
  dump
    .prepare('UPDATE setups SET setup = replace(setup, \'"Friday night"\', ?)')
    .run(JSON.stringify(name));
  const [list, json] = [await outputOf(['tables'], env), await outputOf(['tables', '--json'], env)];
  expect(list + json).not.toMatch(/[^\P{C}\n]/u);
  expect(JSON.parse(json)).toMatchObject([{ code: SAVED_CODE, name }]);
});

test('a second server on a folder is refused, and the first goes on', async () => {
  const env = { DATA_DIR: tempFolder() };
  const server = await serving(env);
  expect(await complaint([], env)).toContain('Another Kings Corner is using');
  expect(await healthOf(server)).toBe(200);
});

test('a command does not convert the file under a server of the first release', async () => {
  const DATA_DIR = tempFolder();
  const released = loadDump(join(DATA_DIR, 'kings-corner.db'));
  onTestFinished(() => void released.close());
  released.exec('PRAGMA journal_mode = WAL; UPDATE rooms SET used_at = 1');
  expect(await complaint(['tables', 'unlock', SAVED_CODE], { DATA_DIR })).toContain('older');
});

test('a mistyped command says what is wrong, and makes no database', async () => {
  const DATA_DIR = tempFolder();
  for (const args of [['--jsno'], ['unlock'], ['delete', '--all']]) {
    expect(await runCommand(['tables', ...args])).toMatchObject({ code: 2, stdout: '' });
  }
  expect(await complaint(['tables', 'delete', '*'])).toContain('not a table’s code');
  for (const args of [[], ['unlock', SAVED_CODE]]) {
    expect(await complaint(['tables', ...args], { DATA_DIR })).toContain('There is no database');
  }
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

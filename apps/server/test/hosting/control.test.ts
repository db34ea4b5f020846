import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { fileIn } from '../store/files.ts';
import { tempFolder } from '../support/folders.ts';
import { lobbyOf } from '../support/table.ts';
import { healthOf, listOf, outputOf, serving } from './command.ts';

test('the server takes a command only with the token in its data folder, however long its path', async () => {
  const env = { DATA_DIR: join(tempFolder(), 'a long way down '.repeat(12).trim()) };
  const server = await serving(env);
  const [ann] = await lobbyOf(server.url, 1, { locked: true });
  const { code } = ann.room;
  const file = join(env.DATA_DIR, 'control.json');
  const { port, token } = JSON.parse(readFileSync(file, 'utf8'));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  async function send(authorization, body = JSON.stringify({ action: 'delete', code })) {
    const init = { method: 'POST', headers: { authorization }, body };
    return (await fetch(`http://127.0.0.1:${port}/`, init)).status;
  }
  expect([await send(''), await send(`Bearer ${'0'.repeat(token.length)}`)]).toEqual([401, 401]);
  expect([await send(`Bearer ${token}`, '{'), await send(`Bearer ${token}`, '{}')]).toEqual([
    400, 400,
  ]);

  await outputOf(['tables', 'unlock', code], env);
  await ann.until(({ room }) => !room.settings.locked);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(existsSync(file)).toBe(false);
  expect(server.output()).not.toMatch(RegExp(`${code}|${token}`));
});

test('commands at once, after the server was killed, take turns', async () => {
  const env = { DATA_DIR: tempFolder() };
  const server = await serving(env);
  const hosts = await Promise.all([1, 2, 3].map(() => lobbyOf(server.url, 1)));
  await server.kill();
  await Promise.all(hosts.map(([{ room }]) => outputOf(['tables', 'delete', room.code], env)));
  expect(await listOf('tables', env)).toEqual([]);
});

test('a program that had the file open as the server started does not take its log away', async () => {
  const env = { DATA_DIR: tempFolder() };
  await (await serving(env)).kill('SIGTERM');
  const other = new Libsql(fileIn(env.DATA_DIR));
  other.exec('SELECT 1 FROM rooms');
  const server = await serving(env);
  other.close();

  expect(await healthOf(server)).toBe(200);
  await lobbyOf(server.url, 1);
  expect(await listOf('tables', env)).toHaveLength(1);
});

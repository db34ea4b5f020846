import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, openSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatCode } from '@kings-corner/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { reading } from '../../src/store/sqlite/reader.ts';
import { fileIn, tamper, zeroPage } from '../store/files.ts';
import { SAVED_CODE } from '../store/format-1.ts';
import { copiesOf, folderWith, upgrade } from '../store/format-dumps.ts';
import { connect } from '../support/client.ts';
import { personAt } from '../support/device.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import {
  comeBack,
  dealtGame,
  eventually,
  gameOf,
  lobbyOf,
  onTurn,
  playGame,
  settled,
} from '../support/table.ts';
import { complaint, healthOf, listOf, outputOf, runCommand, serving } from './command.ts';

const NOT_UTF_8 = "CAST(x'7bff' AS TEXT)";
const SHORT_GAME = { rules: { handSize: 3, rounds: 1 } };

test('a byte that is not UTF-8 costs its own table, which can be listed and deleted', async () => {
  const first = await testServer();
  const [[hurt], [sound]] = [await gameOf(first.url, 2), await gameOf(first.url, 2)];
  const { code } = hurt.room;
  await first.stop();
  tamper(fileIn(first.dataDir), `UPDATE rooms SET play = ${NOT_UTF_8} WHERE code = '${code}'`);

  const env = { DATA_DIR: first.dataDir };
  const server = await serving(env);
  expect(await (await connect(server.url)).open(code)).toMatchObject({ code: 'unreadable-table' });
  expect((await comeBack(server, sound)).view).toEqual(sound.view);
  const listed = JSON.parse(await outputOf(['tables', '--json'], env));
  expect(listed).toMatchObject([{ phase: 'playing' }, { code, phase: 'damaged' }]);
  await outputOf(['tables', 'delete', code], env);
});

test.each([NOT_UTF_8, "'{\"cut'", "'null'", "x'00'"])(
  'a line, a past game or a table that reads %s costs only itself',
  async (damage) => {
    const first = await testServer({ env: { LIMIT_SCALE: '100' } });
    const players = await gameOf(first.url, 2, SHORT_GAME);
    const [[ann], [elsewhere]] = [players, await lobbyOf(first.url, 1)];
    const { code } = ann.room;
    const device = await personAt(first.url, 'Ann', ann, elsewhere);
    for (const id of ['lost', 'kept']) await ann.do('chat', { id, text: id });
    await playGame(players);
    await ann.do('start');
    await settled(players);
    await playGame(players);
    await first.stop();
    tamper(
      fileIn(first.dataDir),
      `UPDATE chat SET message = ${damage} WHERE number = (SELECT min(number) FROM chat);
       UPDATE rounds SET record = ${damage} WHERE game = 1;
       UPDATE games SET result = ${damage} WHERE number = 1;
       UPDATE seen SET at = ${damage};
       UPDATE rooms SET play = ${damage} WHERE code = '${elsewhere.room.code}'`,
    );

    const server = await testServer({ dataDir: first.dataDir });
    const get = (path) => fetch(`${server.url}/api/tables/${code}/${path}`);
    expect((await comeBack(server, ann)).state.chat).toMatchObject([{ text: 'kept' }]);
    expect(await (await get('history')).json()).toMatchObject({ games: [{ number: 2 }] });
    const others = await Promise.all(['standings', 'games/1', 'games/2'].map(get));
    expect(others.map(({ status }) => status)).toEqual([200, 404, 200]);
    device.url = server.url;
    expect(await device.do('games')).toMatchObject({ games: [{ result: { number: 2 } }] });
    expect((await device.do('tables')).tables).toContainEqual(expect.objectContaining({ code }));
  },
);

test('one digit that changes is never served, and backup and restore say where it is', async () => {
  const first = await testServer();
  const [[hurt], [sound]] = [await gameOf(first.url, 2), await gameOf(first.url, 2)];
  const { code } = hurt.room;
  await first.stop();
  const changed = `replace(play, '"totals":[0,0]', '"totals":[8,0]')`;
  tamper(fileIn(first.dataDir), `UPDATE rooms SET play = ${changed} WHERE code = '${code}'`);

  const [backup, env] = [join(tempFolder(), 'friday.db'), { DATA_DIR: tempFolder() }];
  const said = {
    code: 0,
    stderr: expect.stringMatching(`checksums.*\n  table ${formatCode(code)}\n$`),
  };
  expect(await runCommand(['backup', backup], { DATA_DIR: first.dataDir })).toMatchObject(said);
  expect(await runCommand(['restore', backup], env)).toMatchObject(said);
  expect(await complaint(['tables', 'owner-link', code], env)).toContain('is damaged');
  const server = await serving(env);
  expect(await (await connect(server.url)).open(code)).toMatchObject({ code: 'unreadable-table' });
  expect((await comeBack(server, sound)).view).toEqual(sound.view);
  expect(await healthOf(server)).toBe(200);
});

test('a zeroed page costs the list only the tables on it', async () => {
  const { dataDir: DATA_DIR, file } = folderWith('format-1', copiesOf(SAVED_CODE, 20));
  await upgrade(file);
  const leaves = "SELECT pageno FROM dbstat WHERE name = 'rooms' AND pagetype = 'leaf'";
  zeroPage(file, reading(file, (database) => database.all(leaves, []))[1].pageno);
  const phases = (await listOf('tables', { DATA_DIR })).map(({ phase }) => phase);
  expect(phases).toHaveLength(21);
  expect([...new Set(phases)]).toEqual(['playing', 'damaged']);
});

test('/healthz fails once a page is zeroed, even one that nothing reads', async () => {
  const first = await testServer();
  await dealtGame(first, 2);
  await first.stop();
  const server = await serving({ DATA_DIR: first.dataDir });
  expect(await healthOf(server)).toBe(200);
  zeroPage(fileIn(first.dataDir), 4);
  await eventually(async () => expect(await healthOf(server)).toBe(503));
  expect(server.output()).toContain('restore a backup');
});

test.each([
  ['its folder is deleted', (folder) => rmSync(folder, { recursive: true })],
  ['its log is deleted', (folder) => rmSync(`${fileIn(folder)}-wal`)],
  [
    'it is replaced',
    (folder) => {
      copyFileSync(fileIn(folder), join(folder, 'copy'));
      renameSync(join(folder, 'copy'), fileIn(folder));
    },
  ],
])('no move is acknowledged into a database when %s, and /healthz fails', async (_, harm) => {
  const server = await testServer();
  const players = await dealtGame(server, 2);
  harm(server.dataDir);
  expect(await onTurn(players).move('8H>N')).toEqual({ ok: false, code: 'unavailable' });
  expect(await healthOf(server)).toBe(503);
});

test.runIf(process.platform === 'linux')(
  'a full disk that also holds the log ends nothing',
  async () => {
    const DATA_DIR = tempFolder();
    const logFile = join(DATA_DIR, 'log');
    const log = openSync(logFile, 'a');
    const child = spawn(process.execPath, [join(process.env.TEST_BUILD, 'kings-corner.js')], {
      cwd: DATA_DIR,
      env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR },
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    onTestFinished(() => void child.kill('SIGKILL'));
    const port = await eventually(() => /localhost:(\d+)/.exec(readFileSync(logFile, 'utf8'))[1]);
    const url = `http://127.0.0.1:${port}`;
    const player = onTurn(await gameOf(url, 2));
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);

    limitFiles(1);
    expect(await player.move('end')).toMatchObject({ code: 'unavailable' });
    expect(await healthOf({ url })).toBe(503);
    limitFiles('unlimited');
    await player.step();
    child.kill('SIGTERM');
    expect((await once(child, 'close'))[0]).toBe(0);
    expect(readFileSync(logFile, 'utf8')).toContain('Stopping');
  },
);

test.each([
  ['rooms', 'play'],
  ['setups', 'setup'],
  ['logs', 'log'],
])('a table is listed as damaged if its row of %s is', async (table, column) => {
  const env = { DATA_DIR: tempFolder() };
  const server = await serving(env);
  const [{ room }] = await lobbyOf(server.url, 1);
  await server.kill('SIGTERM');
  tamper(fileIn(env.DATA_DIR), `UPDATE ${table} SET ${column} = ${column} || ' '`);
  expect(await listOf('tables', env)).toMatchObject([{ code: room.code, phase: 'damaged' }]);
});

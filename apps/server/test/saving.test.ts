import { execFileSync, spawnSync } from 'node:child_process';
import { range } from '@kings-corner/rules';
import { expect, onTestFinished, test } from 'vitest';
import { formatPlay, formatSetup, parseDocument } from '../src/store/room-document.ts';
import { readStoredRoom } from '../src/store/rooms.ts';
import { roomAt } from './store/writes.ts';
import { connect } from './support/client.ts';
import { tempFolder } from './support/folders.ts';
import { spawnServer } from './support/process.ts';
import { testServer } from './support/server.ts';
import {
  comeBack,
  dealtGame,
  elapse,
  everyoneLeaves,
  gameOf,
  lobbyOf,
  onTurn,
  settled,
} from './support/table.ts';

async function serverProcess(env) {
  const server = await spawnServer(env);
  onTestFinished(() => server.kill());
  return server;
}

/** A server whose store a test can break, by setting `faults.save` or `faults.load`. */
async function faultyServer() {
  const faults = {};
  const wrapStore = (store) => ({
    ...store,
    rooms: {
      ...store.rooms,
      save: (...args) => (faults.save ?? ((save) => save()))(() => store.rooms.save(...args)),
      load: (...args) => (faults.load ?? store.rooms.load)(...args),
    },
  });
  return { ...(await testServer({ wrapStore })), faults };
}

test.each(['SIGKILL', 'SIGTERM'])(
  'every acknowledged move is there after %s in mid-turn',
  async (signal) => {
    const env = { DATA_DIR: tempFolder() };
    const first = await serverProcess(env);
    const clients = await gameOf(first.url, 2, { rules: { handSize: 13 } });
    do {
      await onTurn(clients).step();
      await settled(clients);
    } while (clients[0].view.turns.at(-1).moves.length === 0);
    await first.kill(signal);

    const second = await serverProcess(env);
    const back = await Promise.all(clients.map((client) => comeBack(second, client)));
    expect(back.map(({ view }) => view)).toEqual(clients.map(({ view }) => view));
    await onTurn(back).play('undo');
  },
);

test('the real command deals every table differently, even under a frozen clock', async () => {
  const frozen = '--import=data:text/javascript,Date.now=()=>1e12;Math.random=()=>0.5';
  const { url } = await serverProcess({ DATA_DIR: tempFolder(), NODE_OPTIONS: frozen });
  const tables = await Promise.all(
    range(20).map(() => gameOf(url, 2, { rules: { handSize: 13 } })),
  );
  expect(new Set(tables.map(([ann]) => ann.state.play.hand)).size).toBe(20);
});

const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(canLimitFiles)(
  'on a full disk a move is refused and not shown, and lands once there is room',
  async () => {
    const server = await serverProcess({ DATA_DIR: tempFolder() });
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const clients = await gameOf(server.url, 2);
    const player = onTurn(clients);
    const before = clients.map(({ view }) => view);
    const move = { id: 'a', after: player.state.play.last, action: 'end' };

    limitFiles(1);
    await player.refused('unavailable', 'move', move);
    const newcomer = await connect(server.url);
    await newcomer.refused('unavailable', 'create', { secret: newcomer.secret, name: 'Lee' });
    for (const client of clients) expect(await client.open()).toMatchObject({ ok: true });
    expect(clients.map(({ view }) => view)).toEqual(before);

    limitFiles('unlimited');
    await player.do('move', move);
    expect(player.view.turns).toHaveLength(2);
  },
);

test('a table does not run out of time while its moves cannot be saved', async () => {
  const server = await faultyServer();
  const [ann] = await dealtGame(server, 2, { timer: 30 });
  await elapse(server, 29_000, [ann]);
  server.faults.save = async () => 'unavailable';
  expect(await ann.move('end')).toEqual({ ok: false, code: 'unavailable' });
  server.faults.save = null;
  await elapse(server, 29_000, [ann]);
  expect(ann.state.play).toMatchObject({ turn: 0, remaining: 30_000 });
});

test.each([
  ['made', (save) => save().then(() => 'unconfirmed'), 'repeat'],
  ['lost', async () => 'unconfirmed', undefined],
])('a write of unknown fate has one effect when sent again: %s', async (_, fault, code) => {
  const server = await faultyServer();
  const [ann, ben] = await dealtGame(server, 2);
  const move = { id: 'a', after: ann.state.play.last, action: 'end' };
  server.faults.save = fault;
  await ann.refused('unconfirmed', 'move', move);
  expect(ann.view.turn).toBe(0);

  server.faults.save = null;
  const answer = await ann.send('move', move);
  await ben.sync();
  expect([answer.ok, answer.code]).toEqual([true, code]);
  expect([ann.view.turns.length, ben.view.turns.length]).toEqual([2, 2]);
});

test('a write of unknown fate that was made is told once the store is back', async () => {
  const server = await faultyServer();
  const [ann, ben] = await dealtGame(server, 2);
  server.faults.save = (save) => save().then(() => 'unconfirmed');
  server.faults.load = () => Promise.reject(new Error('Out of reach'));
  await ann.move('end');
  await ben.refused('unavailable', 'chat', { id: 'a', text: 'Hello?' });

  server.faults.load = null;
  server.clock.advance(1000);
  await ben.until(({ view }) => view.turn === 1);
  expect(ben.state.chat).toEqual([]);
});

test('of two processes that race for a move one wins, and the other catches up', async () => {
  const first = await testServer();
  const second = await testServer({ dataDir: first.dataDir });
  const [ann] = await dealtGame(first, 2);
  const tab = await comeBack(second, ann);
  await ann.play('8H>N');
  expect(await tab.move('end')).toEqual({ ok: false, code: 'stale' });
  expect(tab.view).toEqual(ann.view);
});

test('a store that reports conflicts for ever gets an answer, not a loop', async () => {
  const server = await faultyServer();
  const [ann] = await lobbyOf(server.url, 1);
  server.faults.save = async () => 'conflict';
  await ann.refused('unavailable', 'configure', { help: false });
});

test('a table restored to an earlier version makes its viewers open it again', async () => {
  const server = await faultyServer();
  const [ann] = await dealtGame(server, 2);
  const backup = await server.store.rooms.load(ann.room.code, null);
  await ann.play('8H>N');
  server.faults.load = async () => backup;
  await comeBack(server, ann);
  await ann.until(({ received }) => received.at(-1).closed);
  await ann.open();
  expect(ann.state.play.piles.N).toBe('9S');
});

async function damage(server, clients, change) {
  const { code } = clients[0].room;
  await everyoneLeaves(server, clients);
  const saved = await readStoredRoom(server.store.db, code);
  const { setup, play } = { ...saved, ...change(saved) };
  await server.store.transaction(async ({ db }) => {
    await db.updateTable('setups').set({ setup }).execute();
    await db.updateTable('rooms').set({ play }).execute();
  });
}

test.each([
  ['cut short in its setup', ({ setup }) => ({ setup: setup.slice(0, 99) })],
  ['cut short in its play', ({ play }) => ({ play: play.slice(0, 99) })],
  ['emptied', () => ({ setup: '' })],
  ['in play with no game', () => ({ play: formatPlay(roomAt(1)) })],
])('a saved room that is %s says so, and other rooms open', async (_, change) => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await damage(server, [ann, ben], change);
  const back = await connect(server.url, ann.secret);
  expect(await back.open(ann.room.code)).toEqual({ ok: false, code: 'unreadable-table' });
  await (await dealtGame(server, 2))[0].play('end');
});

test('a saved room that reads well and makes no sense does not end the process', async () => {
  const server = await testServer();
  const [ann, ben] = await dealtGame(server, 2);
  await ann.play('end');
  await damage(server, [ann, ben], (saved) => {
    const room = parseDocument(saved);
    return { setup: formatSetup({ ...room, seats: room.seats.slice(0, -1) }) };
  });
  const back = await comeBack(server, ann);
  await back.do('lobby', { game: 1 });
  expect(server.logs.join()).toContain('A table could not be served');
});

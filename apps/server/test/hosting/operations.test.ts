import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../../../package.json';
import { openDatabase } from '../../src/store/sqlite/database.ts';
import { CODE, recordedLog } from '../store/writes.ts';
import { connect } from '../support/client.ts';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { eventually, gameOf, lobbyOf, onTurn, playRound, settled } from '../support/table.ts';
import { serving } from './command.ts';

test('/healthz fails while the store cannot be written', async () => {
  const { url, dataDir } = await testServer();
  const health = async () => (await fetch(`${url}/healthz`)).status;
  expect(await health()).toBe(200);

  const intruder = openDatabase(join(dataDir, 'kings-corner.db'));
  onTestFinished(intruder.close);
  intruder.exec('BEGIN IMMEDIATE');
  expect(await health()).toBe(503);
  intruder.exec('ROLLBACK');
  expect(await health()).toBe(200);
});

test('metrics are off by default', async () => {
  const { url, metricsAddress } = await testServer();
  expect(metricsAddress).toBeNull();
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test('metrics count moves, refusals, tables, sockets and Hard’s turns, on their own port', async () => {
  const { url, metricsAddress, clock } = await testServer({ env: { METRICS_PORT: '0' } });
  const scrape = async () =>
    (await fetch(`http://127.0.0.1:${metricsAddress.port}/metrics`)).text();
  const players = await gameOf(url, 2);
  const mover = onTurn(players);
  await mover.step();
  await mover.move('end', { after: 'long ago' });
  expect((await scrape()).match(/^kings_corner.*/gm)).toEqual([
    `kings_corner_build_info{version="${version}"} 1`,
    'kings_corner_moves_total 1',
    'kings_corner_refusals_total{code="stale"} 1',
    'kings_corner_open_rooms 1',
    'kings_corner_sockets 2',
    'kings_corner_hard_turns_total{outcome="searched"} 0',
  ]);

  const [host] = await lobbyOf(url, 1);
  await host.do('bot', { level: 'hard' });
  await host.do('start');
  await playRound([host]);
  clock.advance(1000);
  await eventually(async () => expect(await scrape()).toMatch(/hard_turns_total.* 1$/m));
  expect(await scrape()).toContain('process_resident_memory_bytes');
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});

test('the log is JSON lines, with no password, secret or table code', async () => {
  const server = await serving({ CREATE_PASSWORD: 'open sesame', LOG_LEVEL: 'debug' });
  const host = await connect(server.url);
  const intent = { secret: host.secret, name: 'Ann' };
  expect(await host.send('create', intent)).toMatchObject({ code: 'wrong-password' });
  await host.do('create', { ...intent, password: 'open sesame' });
  const guest = await connect(server.url);
  await guest.open(host.room.code);
  await guest.do('join', { name: 'Ben' });
  for (const path of ['t/%', 'api/tables/%/history', 'api/tables/%/games/%E0']) {
    await fetch(`${server.url}/${path.replace('%', host.room.code)}`);
  }
  await server.kill('SIGTERM');

  const lines = server.output().trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'info', version, msg: `Kings Corner is ready at http://localhost:${server.port}/` },
    { level: 'info', msg: 'Stopping' },
  ]);
  for (const secret of ['open sesame', host.secret, guest.secret, host.room.code]) {
    expect(server.output()).not.toContain(secret);
  }
});

test('a terminal gets the addresses, a QR code and a log for people', async () => {
  const NODE_OPTIONS = '--import data:text/javascript,process.stdout.isTTY=true';
  const server = await serving({ NODE_OPTIONS, PUBLIC_URL: 'https://cards.example' });
  expect(await server.kill('SIGINT')).toBe(0);
  expect(server.output()).toMatch(RegExp(`Version +${version}\n`));
  expect(stripVTControlCharacters(server.output())).toMatch(
    /ready at http.*█.*Scan to open https:\/\/cards\.example\/.*\[[\d:]+\] INFO: Stopping\n$/s,
  );
});

test('a logged error keeps nothing of the table it was about, and is not repeated at once', () => {
  const { log, lines } = recordedLog();
  const refused = new Error('duplicate key value violates unique constraint');
  for (const _ of [1, 2, 3]) {
    log.error({ err: Object.assign(refused, { detail: `(${CODE}, KH QS)` }) }, 'Could not save');
  }
  try {
    JSON.parse('{"hand": KH QS}');
  } catch (err) {
    log.error({ err }, 'Could not read');
  }
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['Could not save', 'Could not read']);
  expect(lines[0]).toContain('duplicate key');
  expect(lines.join()).not.toMatch(new RegExp(`${CODE}|KH QS`));
});

test('after a graceful stop, open pages come back by themselves to the same game', async () => {
  const env = { DATA_DIR: tempFolder(), LOG_LEVEL: 'silent' };
  const server = await serving(env);
  const players = await gameOf(server.url, 2);
  await onTurn(players).step();
  await settled(players);
  const pages = [];
  for (const [seat, transport] of ['websocket', 'polling'].entries()) {
    const options = { transports: [transport], reconnection: true, reconnectionDelay: 50 };
    pages.push(await connect(server.url, players[seat].secret, options));
    await pages[seat].open(players[seat].room.code);
  }
  const back = pages.map((page) => once(page.socket, 'connect').then(() => page.open()));

  expect(await server.kill('SIGTERM')).toBe(0);
  await serving({ ...env, PORT: String(server.port) });
  await Promise.all(back);
  expect(pages.map(({ view }) => view)).toEqual(players.map(({ view }) => view));
  await onTurn(pages).step();
});

test('a phone that sleeps does not hold up a stop', async () => {
  const server = await serving();
  const phone = connectTcp(server.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void phone.destroy());
  const request = [
    'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
    'Host: localhost',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${btoa('sixteen letters!')}`,
  ];
  phone.write(`${request.join('\r\n')}\r\n\r\n`);
  expect(String(await once(phone, 'data'))).toContain('101 Switching Protocols');
  phone.pause();
  // A stop that had to be forced would end with 1.
  expect(await server.kill('SIGINT')).toBe(0);
});

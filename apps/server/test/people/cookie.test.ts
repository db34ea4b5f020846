import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEVICE_HEADER, PAGE_HEADER, PROTOCOL_VERSION } from '@kings-corner/protocol';
import { PERSON_ANSWERS } from '@kings-corner/protocol/person';
import { parseSetCookie } from 'cookie';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { Device, paired, personAt, soloGame } from '../support/device.ts';
import { testServer } from '../support/server.ts';
import { lobbyOf, visitor } from '../support/table.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

const cookieOf = (response) => parseSetCookie(response.headers.get('set-cookie'));

test('only a known device’s `get` sets the cookie, and a browser that refuses it is a person too', async () => {
  const { url, store } = await testServer();
  const device = new Device(url, { Cookie: '' });
  expect([await device.person(), await device.call('record'), device.cookie]).toEqual([
    null,
    'no-person',
    '',
  ]);
  expect(await store.db.selectFrom('devices').selectAll().execute()).toEqual([]);
  await device.do('save', { name: 'Ann' });
  await device.do('tables');
  const page = await fetch(url, { headers: device.credentials });
  expect([page.headers.has('set-cookie'), device.cookie]).toEqual([false, '']);
  expect([(await device.person()).name, device.cookie]).toEqual([
    'Ann',
    expect.stringContaining('='),
  ]);
  expect(await new Device(url, { [DEVICE_HEADER]: 'short' }).call('get')).toBe('bad-request');
});

test.each(['websocket', 'polling'])(
  'by %s the cookie opens its seat, from the page’s own origin only',
  async (transport) => {
    const { url } = await testServer();
    const phone = new Device(url);
    const { room } = await phone.create('Ann');
    await phone.do('get');
    const from = (Origin, Cookie = phone.cookie) =>
      connect(url, null, { transports: [transport], extraHeaders: { Cookie, Origin } });
    const tab = await from(url);
    await tab.open(room.code);
    expect(tab.id).toBe(room.you);
    for (const origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
      await expect(from(origin)).rejects.toThrow();
    }
    const forged = await from(url, `${phone.cookie}x`);
    await forged.open(room.code);
    expect(forged.id).toBeNull();
    expect(JSON.stringify(tab.received)).not.toContain(phone.token);
  },
);

test('a page of another build is refused, so that it reloads', async () => {
  const { url } = await testServer();
  const [, build] = /build&quot;:&quot;(\w+)/.exec(await (await fetch(url)).text());
  const phone = await personAt(url, 'Ann');
  const auth = { protocol: PROTOCOL_VERSION, device: phone.token };
  await phone.connect({ auth: { ...auth, build } });
  await expect(phone.connect({ auth: { ...auth, build: 'other' } })).rejects.toThrow(
    'wrong-protocol',
  );
  const unnamed = { auth: { protocol: PROTOCOL_VERSION }, query: { route: 'CF' } };
  await expect(phone.connect(unnamed)).rejects.toThrow('wrong-protocol');
  await connect(url, undefined, unnamed);
});

test('a person is saved field by field, and is there after a restart', async () => {
  const server = await testServer();
  const device = new Device(server.url, { 'User-Agent': IPHONE });
  expect(await device.call('save', { face: '🦊' })).toBe('no-person');
  await device.do('save', { name: '  Zoë \n', face: '🦊' });
  await device.do('save', { easy: true });
  await device.do('save', { language: 'pt-BR' });
  await server.stop();
  device.url = (await testServer({ dataDir: server.dataDir })).url;
  expect(await device.person()).toMatchObject({
    name: 'Zoë',
    face: '🦊',
    language: 'pt-BR',
    easy: true,
    devices: [{ isThis: true, label: { browser: 'Safari', system: 'iPhone' } }],
  });
  expect((await device.do('save', { face: null })).person).toMatchObject({
    name: 'Zoë',
    face: null,
  });
});

test('the cookie fits the page, and two servers on one host do not share it', async () => {
  const [one, two] = [await testServer(), await testServer()];
  const device = await personAt(one.url, 'Ann');
  const always = { httpOnly: true, sameSite: 'strict', maxAge: 400 * 24 * 60 * 60 };
  const plain = cookieOf(await device.post('get'));
  const { name, value } = plain;
  expect(plain).toEqual({ name, value, ...always, path: '/' });
  const proxied = await device.post('get', {}, { [PAGE_HEADER]: 'https://cards.example/kings/' });
  expect(cookieOf(proxied)).toEqual({ name, value, ...always, path: '/kings/', secure: true });
  expect(proxied.headers.get('cache-control')).toBe('no-store');

  const other = await personAt(two.url, 'Ben');
  expect(other.cookie).not.toContain(name);
  const both = { Cookie: `junk; ${other.cookie}; ${device.cookie}` };
  expect(await new Device(one.url, both).person()).toMatchObject({ name: 'Ann' });
  expect(await new Device(two.url, both).person()).toMatchObject({ name: 'Ben' });
});

test('no other site’s page can make a call, and a token is no seat’s secret', async () => {
  const { url } = await testServer();
  const device = new Device(url);
  const ann = await device.create('Ann');
  await device.do('get');
  for (const Origin of ['https://elsewhere.example', 'http://127.0.0.1:1', 'null']) {
    for (const call of Object.keys(PERSON_ANSWERS)) {
      const response = await device.post(call, {}, { Origin });
      expect([response.status, await response.json()]).toEqual([403, { code: 'wrong-origin' }]);
      expect(response.headers.has('set-cookie')).toBe(false);
    }
  }
  const form = { method: 'POST', headers: { Cookie: device.cookie }, body: '{}' };
  expect((await fetch(`${url}/api/person/forget`, form)).status).toBe(400);
  const preflight = await fetch(`${url}/api/person/forget`, { method: 'OPTIONS' });
  expect(preflight.headers.has('access-control-allow-origin')).toBe(false);
  expect(await device.person()).toMatchObject({ name: 'Ann' });
  expect((await visitor(url, ann.room.code, device.cookie.split('=')[1])).id).toBeNull();
});

test('bad input gets a code and its cause, and changes nothing', async () => {
  const { url, logs } = await testServer();
  const device = await personAt(url, 'Ann');
  const before = await device.person();
  const solo = soloGame(1);
  const games = (changes) => ({ games: [soloGame(2), { ...solo, ...changes }] });
  for (const [call, request, code, detail, page] of [
    ['save', { name: ' \u200b' }, 'bad-name', 'visible'],
    ['save', { name: 'x'.repeat(21) }, 'bad-name', 'at most 20'],
    ['save', { face: 'ab' }, 'bad-request', 'one emoji'],
    ['save', { language: '../en' }, 'bad-request', 'language'],
    ['save', '{"name":', 'bad-request', 'JSON'],
    ['save', { name: 'x'.repeat(300_000) }, 'bad-request', 'at most'],
    ['save', [], 'bad-request', 'request'],
    ['constructor', {}, 'bad-request', 'no such call'],
    ['addGames', games({ you: 'm9' }), 'bad-request', 'players'],
    ['addGames', games({ result: { ...solo.result, endedAt: 'today' } }), 'bad-request', 'endedAt'],
    ['forget', {}, 'bad-request', PAGE_HEADER, 'nowhere'],
    ['forget', {}, 'bad-request', PAGE_HEADER, `${url}/a;Domain=example/`],
  ]) {
    const response = await device.post(call, request, page && { [PAGE_HEADER]: page });
    expect(await response.json()).toEqual({ code, detail: expect.stringContaining(detail) });
    expect(response.status).toBe(400);
  }
  expect([await device.person(), (await device.do('record')).games, logs]).toEqual([before, 0, []]);
});

test('no token or secret is stored or logged, and no answer holds a key', async () => {
  const server = await testServer();
  const [ann] = await lobbyOf(server.url, 1);
  const { code } = ann.room;
  const phone = await personAt(server.url, 'Ann', ann);
  const laptop = await paired(phone);
  const { secret } = await (await laptop.open(code)).send('seatLink');
  const { key } = (await server.store.rooms.load(code, null)).members[0];
  const keys = [phone, laptop].map(({ cookie }) => cookie.split('=')[1]);
  const answers = JSON.stringify([
    await phone.person(),
    await phone.do('tables'),
    await phone.do('export'),
    ann.received,
  ]);
  await server.stop();

  const stored = readFileSync(join(server.dataDir, 'kings-corner.db'), 'latin1');
  expect(stored).toContain(key);
  for (const text of [...keys, secret, ann.secret]) {
    expect(stored + server.logs.join() + answers).not.toContain(text);
  }
  expect(answers).not.toContain(key);
});

test('while the store cannot be written, a person can be read and not changed', async () => {
  let isFull = false;
  const wrapEngine = (engine) => ({
    ...engine,
    transaction: (...args) =>
      isFull ? Promise.reject(new Error('Full')) : engine.transaction(...args),
  });
  const server = await testServer({ wrapEngine });
  const device = await personAt(server.url, 'Ann');
  isFull = true;
  server.clock.advance(DAY_MS);
  expect(await device.call('save', { name: 'Annie' })).toBe('unavailable');
  expect(await device.person()).toMatchObject({ name: 'Ann' });
});

test('an address may make only so many people, device codes and calls', async () => {
  const { url } = await testServer({ env: { LIMIT_SCALE: '0.01' } });
  const [ann] = [await personAt(url, 'Ann'), await personAt(url, 'Ben')];
  expect(await new Device(url).call('save', { name: 'Cleo' })).toBe('too-fast');
  await ann.do('save', { name: 'Annie' });
  await ann.do('offerCode');
  await ann.do('offerCode');
  expect(await ann.call('offerCode')).toBe('too-fast');
  for (let calls = 9; calls < 30; calls += 1) await ann.do('get');
  expect(await ann.call('get')).toBe('too-fast');
});

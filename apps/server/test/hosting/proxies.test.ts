import { describe, expect, test } from 'vitest';
import { readStoredRoom } from '../../src/store/rooms.ts';
import { connect } from '../support/client.ts';
import { testServer } from '../support/server.ts';
import { gameOf, lobbyOf, playGame, playRound } from '../support/table.ts';
import { connectAsPage, getPage, startWith } from './pages.ts';

const ROUTES = ['', 't/CFHJKLMQ', 't/CFHJKLMQ/games/1', 't/CFHJKLMQ.', 'review', 'play/today'];

test('on plain http nothing asks the browser for https', async () => {
  const { url } = await testServer();
  const { headers, config } = await getPage(url);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers).not.toHaveProperty('strict-transport-security');
  expect(config).toEqual({
    publicUrl: null,
    homeNetworkUrl: null,
    needsPassword: false,
    build: expect.any(String),
  });
});

describe('with a sub-path in PUBLIC_URL', () => {
  const env = { PUBLIC_URL: 'https://example.com/games/kings' };

  test.each(['/games/kings/', '/'])('every route and both transports work under %s', async (at) => {
    const base = (await testServer({ env })).url + at;
    for (const route of ROUTES) {
      expect(await getPage(base + route), route).toMatchObject({ status: 200, base });
    }
    expect(await getPage(`${base}no/such/page`)).toMatchObject({ status: 404, base });
    expect(await getPage(`${base}healthz`)).toMatchObject({ status: 200, html: 'ok\n' });

    const players = await startWith([
      await connectAsPage(base, { transports: ['websocket'] }),
      await connectAsPage(base, { transports: ['polling'] }),
    ]);
    await playGame(players);
    const results = await fetch(`${base}api/tables/${players[0].room.code}/history`);
    expect((await results.json()).games).toHaveLength(1);
  });

  test('the sub-path without its slash leads to it, and a longer name is not it', async () => {
    const { url } = await testServer({ env });
    expect((await getPage(`${url}/games/kings`)).headers.location).toBe('/games/kings/');
    expect((await getPage(`${url}/games/kingsize/healthz`)).status).toBe(404);
  });
});

test.each(['/play/', '/'])('the sub-path /play/ is told from a route, under %s', async (at) => {
  const base = (await testServer({ env: { PUBLIC_URL: 'https://example.com/play' } })).url + at;
  for (const route of ROUTES) {
    expect(await getPage(base + route), route).toMatchObject({ status: 200, base });
  }
});

describe('behind a tunnel, with no setting', () => {
  const forwarded = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' };
  const origin = 'https://cards.example';

  test.each([
    ['keeps the host name', { host: 'cards.example' }],
    ['forwards the host name', { 'x-forwarded-host': 'cards.example' }],
  ])('that %s, the page’s own origin plays and no other', async (_, named) => {
    const { url } = await testServer();
    const from = (page) =>
      connectAsPage(url, { extraHeaders: { ...forwarded, ...named, origin: page } });
    const players = await startWith([await from(origin), await from(origin)]);
    await playGame(players);
    expect(players[0].room.game.winners).not.toBeNull();
    await expect(from('https://elsewhere.example')).rejects.toThrow();
  });

  test('the log names the settings that a proxy may need, once each', async () => {
    const { url, logs } = await testServer();
    for (const _ of [1, 2]) {
      await connectAsPage(url, { extraHeaders: forwarded });
      await expect(connectAsPage(url, { extraHeaders: { origin } })).rejects.toThrow();
    }
    expect(logs.join().match(/TRUST_PROXY|PUBLIC_URL/g)).toEqual(['TRUST_PROXY', 'PUBLIC_URL']);
  });
});

test('a trusted proxy is not warned of when the visitor is on its own machine', async () => {
  const { url, logs } = await testServer({ env: { TRUST_PROXY: 'true', HOST: '127.0.0.1' } });
  await connectAsPage(url, { extraHeaders: { 'x-forwarded-for': '127.0.0.1' } });
  expect(logs.join()).not.toContain('TRUST_PROXY');
});

test('polling by script tag, which shows no origin, is refused', async () => {
  const handshake = `${(await testServer()).url}/socket.io/?EIO=4&transport=polling`;
  expect((await fetch(handshake)).status).toBe(200);
  expect((await fetch(`${handshake}&j=0`)).status).toBe(403);
  expect((await fetch(`${handshake}&%6a=0`)).status).toBe(403);
});

describe('people behind one address', () => {
  test('thirty mistype a code, sit down, talk and play, and nobody is held back', async () => {
    const { url } = await testServer();
    const tables = await Promise.all(Array.from({ length: 10 }, () => gameOf(url, 3)));
    for (const person of tables.flat()) {
      const { code } = person.room;
      expect(await person.open('CFHJKLMQ')).toMatchObject({ code: 'unknown-table' });
      expect(await person.open(code)).toMatchObject({ ok: true });
      await person.do('chat', { id: 'hello', text: 'Hello' });
    }
    await Promise.all(tables.map(playRound));
    expect(tables.map(([host]) => host.room.game.sheet.length)).toEqual(tables.map(() => 1));
  });

  // At this scale an address may create two tables.
  test.each([
    ['false', ['203.0.113.1', '203.0.113.2', '203.0.113.3'], 'too-fast'],
    ['true', ['203.0.113.1', '203.0.113.2', '203.0.113.3'], undefined],
    ['loopback', ['203.0.113.1', '203.0.113.2', '203.0.113.3'], undefined],
    ['10.0.0.1', ['203.0.113.1', '203.0.113.2', '203.0.113.3'], 'too-fast'],
    ['true', ['2001:db8:0:1::1', '2001:db8:0:2::1', '2001:db8:0:3::1'], undefined],
    ['true', ['2001:db8::1', '2001:db8::2', '2001:db8::3'], 'too-fast'],
    ['true', ['::ffff:203.0.113.1', '::ffff:203.0.113.2', '::ffff:203.0.113.3'], undefined],
    ['true', ['a, 203.0.113.1', 'b, 203.0.113.1', 'c, 203.0.113.1'], 'too-fast'],
  ])('with TRUST_PROXY=%s, the third of %j gets %s', async (TRUST_PROXY, senders, code) => {
    const { url } = await testServer({ env: { TRUST_PROXY, LIMIT_SCALE: '0.01' } });
    const answers = [];
    for (const sender of senders) {
      const client = await connect(url, undefined, { extraHeaders: { 'x-forwarded-for': sender } });
      answers.push((await client.send('create', { secret: client.secret, name: 'Ann' })).code);
    }
    expect(answers).toEqual([undefined, undefined, code]);
  });
});

describe('when a chat app fetches an invite', () => {
  test('it gets a preview, and nothing changes at the table', async () => {
    const { url, store } = await testServer({ env: { PUBLIC_URL: 'https://example.com/kings/' } });
    const [{ room }] = await lobbyOf(url, 1);
    const before = await readStoredRoom(store.db, room.code);
    const { preview } = await getPage(`${url}/t/${room.code}`);
    expect(preview('title')).toBe('Come and play Kings Corner');
    expect(preview('description')).toMatch(/\w/);
    expect(preview('image')).toBe('https://example.com/kings/preview.jpg');
    expect(await readStoredRoom(store.db, room.code)).toEqual(before);
  });

  test.each([
    ['false', 'https://inner.example/preview.jpg'],
    ['true', 'https://cards.example/preview.jpg'],
  ])('with TRUST_PROXY=%s the picture is at %s', async (TRUST_PROXY, image) => {
    const { url } = await testServer({ env: { TRUST_PROXY } });
    const headers = {
      host: 'inner.example',
      'x-forwarded-host': 'cards.example',
      'x-forwarded-proto': 'https',
    };
    expect((await getPage(`${url}/t/CFHJKLMQ`, { headers })).preview('image')).toBe(image);
  });

  test('markup in a header stays text', async () => {
    const { url } = await testServer();
    const { html } = await getPage(url, { headers: { host: '"><b>$&' } });
    expect(html).toContain('content="http://&quot;&gt;&lt;b&gt;$&amp;/preview.jpg"');
  });
});

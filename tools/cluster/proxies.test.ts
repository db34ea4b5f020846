import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import { routeOf } from '@kings-corner/protocol';
import { describe, expect, test } from 'vitest';
import { serving } from '../../apps/server/test/hosting/command.ts';
import { connectAsPage, getPage, startWith } from '../../apps/server/test/hosting/pages.ts';
import { eventually, onTurn, playGame, settled } from '../../apps/server/test/support/table.ts';
import { startPostgres } from './support/postgres.ts';
import { freePort } from './support/programs.ts';
import { startCaddy, startNginx } from './support/proxies.ts';

const NO_UPGRADE = {
  'proxy_set_header Upgrade $http_upgrade;': '',
  'proxy_set_header Connection $http_connection;': '',
};
const NO_STRIPPING = { ':3000/;': ':3000;' };
/** Test players move faster than the limit for people allows. */
const FAST = { LIMIT_SCALE: '100' };

function transportOf({ socket }) {
  return socket.io.engine.transport.name;
}

async function expectWholeGame(base, players, options) {
  await playGame(await startWith(players));
  const { code, game } = players[0].room;
  expect(game.winners).not.toBeNull();
  expect(await getPage(`${base}t/${code}`, options)).toMatchObject({ status: 200, base });
  const results = await getPage(`${base}api/tables/${code}/history`, options);
  expect(JSON.parse(results.html).games).toHaveLength(1);
}

describe('behind nginx under /kings/', () => {
  test.each([
    ['as shipped, with no setting', {}, false, 'websocket'],
    ['as shipped, with PUBLIC_URL', {}, true, 'websocket'],
    ['without the Upgrade headers', NO_UPGRADE, false, 'polling'],
    ['without stripping the prefix', NO_STRIPPING, true, 'websocket'],
    ['without either', { ...NO_STRIPPING, ...NO_UPGRADE }, true, 'polling'],
  ])('%s', async (_, changes, isSet, transport) => {
    const port = await freePort();
    const base = `http://127.0.0.1:${port}/kings/`;
    const server = await serving({
      ...FAST,
      ...(isSet && { PUBLIC_URL: base, TRUST_PROXY: 'true' }),
    });
    await startNginx(port, { ...changes, ':3000': `:${server.port}` });

    expect((await getPage(base.slice(0, -1))).headers.location).toBe(base);
    const players = [await connectAsPage(base), await connectAsPage(base)];
    await expectWholeGame(base, players);
    expect(players.map(transportOf)).toEqual([transport, transport]);
  });
});

test('nginx passes on the host and port of a request with no Host header, as under HTTP/3', async () => {
  const [port, server] = [await freePort(), await serving()];
  await startNginx(port, { ':3000': `:${server.port}` });
  const socket = connectTcp(port, '127.0.0.1');
  socket.write(`GET http://localhost:${port}/kings/review HTTP/1.0\r\n\r\n`);
  expect(await text(socket)).toContain(`content="http://localhost:${port}/preview.jpg"`);
});

describe('behind Caddy with TLS', () => {
  async function caddyFor(path, upstreams) {
    const port = await freePort();
    const base = `https://localhost:${port}/`;
    const tls = { ...(await startCaddy(port, path, upstreams)), family: 4 };
    await eventually(async () => expect((await getPage(base, tls)).status).toBe(200));
    return { base, tls };
  }

  test('one server plays by websocket and by polling', async () => {
    const server = await serving({ ...FAST, TRUST_PROXY: '1' });
    const upstream = { 'kings-corner:3000': `127.0.0.1:${server.port}` };
    const { base, tls } = await caddyFor('deploy/Caddyfile', upstream);
    const players = [
      await connectAsPage(base, tls),
      await connectAsPage(base, { ...tls, transports: ['polling'] }),
    ];
    await expectWholeGame(base, players, tls);
    expect(players.map(transportOf)).toEqual(['websocket', 'polling']);
    expect((await getPage(base, tls)).preview('image')).toBe(`${base}preview.jpg`);
  });

  async function clusterBehindCaddy() {
    const env = { ...FAST, DATABASE_URL: (await startPostgres()).url, METRICS_PORT: '0' };
    const servers = await Promise.all([1, 2, 3].map(() => serving(env)));
    const upstreams = servers.map(({ port }, at) => [`server-${at + 1}:3000`, `127.0.0.1:${port}`]);
    return {
      servers,
      ...(await caddyFor('deploy/cluster.Caddyfile', Object.fromEntries(upstreams))),
    };
  }

  test('in a cluster, all of a table is on one server, and the tables are on all', async () => {
    const { servers, base, tls } = await clusterBehindCaddy();
    const sockets = () => Promise.all(servers.map(socketsOn));
    for (const route of [...'CFHJK'].flatMap((first) =>
      [...'LMQRWX'].map((second) => first + second),
    )) {
      const before = await sockets();
      const options = { ...tls, query: { route }, withCredentials: false };
      const [host] = await startWith([
        await connectAsPage(base, options),
        await connectAsPage(base, { ...options, transports: ['polling'] }),
      ]);
      expect(routeOf(host.room.code)).toBe(route);
      expect((await sockets()).map((count, at) => count - before[at]).sort()).toEqual([0, 0, 2]);
    }
    expect(await sockets()).not.toContain(0);
  });

  test.each([{}, { route: 'CF' }])(
    'in a cluster, with the query %j, pages outlive two servers of three',
    async (query) => {
      const { servers, base, tls } = await clusterBehindCaddy();
      const options = { ...tls, query, reconnection: true, reconnectionDelay: 50 };
      const players = await startWith([
        await connectAsPage(base, options),
        await connectAsPage(base, { ...options, transports: ['polling'] }),
      ]);
      await onTurn(players).step();
      await settled(players);

      const [idle] = await Promise.all(servers.map(socketsOn)).then((counts) =>
        servers.filter((_, at) => counts[at] === 0),
      );
      const back = players.map(({ socket }) => once(socket, 'connect'));
      await Promise.all(servers.filter((server) => server !== idle).map(({ kill }) => kill()));
      await Promise.all(back);
      for (const player of players) expect(await player.open()).toMatchObject({ ok: true });
      await playGame(players);
      expect(players[0].room.game.winners).not.toBeNull();
    },
  );
});

async function socketsOn(server) {
  const { metrics } = JSON.parse(server.output().split('\n')[0]);
  const text = await (await fetch(metrics.replace('localhost', '127.0.0.1'))).text();
  return Number(/^kings_corner_sockets (\d+)/m.exec(text)[1]);
}

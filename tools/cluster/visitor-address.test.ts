// Each recipe must count a visitor's limits against their own address, and let nobody choose one.
import { expect, test } from 'vitest';
import { serving } from '../../apps/server/test/hosting/command.ts';
import { connectAsPage, getPage } from '../../apps/server/test/hosting/pages.ts';
import { eventually } from '../../apps/server/test/support/table.ts';
import { CLUSTER, configOf, HTTPS } from './support/compose.ts';
import { freePort, shipped } from './support/programs.ts';
import { startCaddy, startNginx } from './support/proxies.ts';

/** An address may create two tables. */
const LIMIT_SCALE = '0.01';
const CDN = '127.0.9.1';
const CDN_RANGES = '127.0.9.0/24 2001:db8:cd::/48';
const [APART, AS_ONE] = [undefined, 'too-fast'];

/** The refusal, if any, of the third table that is made by these senders with these headers. */
async function thirdTable({ base, tls }, senderOf, forwardedFor) {
  const codes = [];
  for (const n of [1, 2, 3]) {
    const client = await connectAsPage(base, {
      ...tls,
      transports: ['websocket'],
      localAddress: senderOf(n),
      extraHeaders: forwardedFor ? { 'x-forwarded-for': forwardedFor(n) } : {},
    });
    codes.push((await client.send('create', { secret: client.secret, name: 'Ann' })).code);
  }
  expect(codes.slice(0, 2)).toEqual([undefined, undefined]);
  return codes[2];
}

const caddy = (flags, file, upstreams) => async (ranges) => {
  const config = configOf(flags, { env: { DOMAIN: 'cards.example.com', CDN_RANGES: ranges } });
  const { TRUST_PROXY } = config.servers[0].environment;
  const [port, server] = [await freePort(), await serving({ TRUST_PROXY, LIMIT_SCALE })];
  const settings = { CDN_RANGES: config.caddy.environment.CDN_RANGES ?? undefined };
  const trust = await startCaddy(port, file, { [upstreams]: `127.0.0.1:${server.port}` }, settings);
  const [base, tls] = [`https://localhost:${port}/`, { ...trust, family: 4 }];
  await eventually(async () => expect((await getPage(base, tls)).status).toBe(200));
  return { base, tls };
};

async function nginx(ranges) {
  const [alone, behindCdn] = shipped('deploy/nginx.conf').match(/(?<=TRUST_PROXY=)\S+/g);
  const TRUST_PROXY = ranges ? behindCdn.replace('192.0.2.0/24', ranges) : alone;
  const [port, server] = [await freePort(), await serving({ TRUST_PROXY, LIMIT_SCALE })];
  await startNginx(port, { ':3000': `:${server.port}` });
  return { base: `http://127.0.0.1:${port}/kings/` };
}

const RECIPES = [
  ['Caddy', caddy(HTTPS, 'deploy/Caddyfile', 'kings-corner:3000')],
  [
    'a cluster',
    caddy(CLUSTER, 'deploy/cluster.Caddyfile', 'server-1:3000 server-2:3000 server-3:3000'),
  ],
  ['nginx', nginx],
];

async function expectDirectVisitorsKnown(site) {
  expect(await thirdTable(site, (n) => `127.0.1.${n}`)).toBe(APART);
  expect(
    await thirdTable(
      site,
      () => '127.0.2.1',
      (n) => `198.51.100.${n}`,
    ),
  ).toBe(AS_ONE);
}

test.each(RECIPES)('%s knows each visitor', async (_, start) => {
  await expectDirectVisitorsKnown(await start());
});

test.each(RECIPES)(
  '%s knows each visitor behind a CDN, and any who go round it',
  async (_, start) => {
    const site = await start(CDN_RANGES);
    const throughCdn = (forwardedFor) => thirdTable(site, () => CDN, forwardedFor);
    expect(await throughCdn((n) => `203.0.113.${n}`)).toBe(APART);
    expect(await throughCdn((n) => `2001:db8:0:${n}::1`)).toBe(APART);
    expect(await throughCdn((n) => `198.51.100.${n}, 203.0.113.9`)).toBe(AS_ONE);
    await expectDirectVisitorsKnown(site);
  },
);

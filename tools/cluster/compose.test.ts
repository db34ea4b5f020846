import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SETTINGS } from '../../apps/server/src/settings.ts';
import { complaint, healthOf, serving } from '../../apps/server/test/hosting/command.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { giveToPostgres } from '../bench/servers/postgres.ts';
import { CLUSTER, configOf, HTTPS, overlay } from './support/compose.ts';
import { startPostgres } from './support/postgres.ts';
import { shipped } from './support/programs.ts';

const DOCUMENTED = /^COMPOSE_FILE=.*?(?=```)/ms.exec(shipped('docs/hosting.md'))[0];
/** Compose prints a dollar sign twice. */
const PASSWORD = /CREATE_PASSWORD='(.*\$.*)'/.exec(DOCUMENTED)[1].split('$').join('$$');

const passwordsOf = ({ servers }) => servers.map(({ environment }) => environment.CREATE_PASSWORD);

test('with no setting, one server has port 3000, and a cluster serves plain http', () => {
  expect(configOf([]).servers).toMatchObject([{ ports: [{ published: '3000', target: 3000 }] }]);
  expect(configOf(CLUSTER).caddy.environment).toEqual({ DOMAIN: ':80', CDN_RANGES: '' });
  expect(() => configOf(HTTPS)).toThrow('Set DOMAIN');
});

test.each([[[]], [HTTPS]])('the documented .env gives HTTPS and its password with %j', (flags) => {
  const config = configOf(flags, { files: { '.env': DOCUMENTED } });
  expect(passwordsOf(config)).toEqual([PASSWORD]);
  expect(config.servers[0].ports).toBeUndefined();
  expect(config.servers[0].environment.PUBLIC_URL).toBe('https://cards.example.com/');
});

test.each([
  ['.env', { files: { '.env': DOCUMENTED } }, PASSWORD],
  ['deploy/.env', { files: { 'deploy/.env': DOCUMENTED } }, PASSWORD],
  ['the shell', { env: { CREATE_PASSWORD: 'typed', DOMAIN: 'cards.example.com' } }, 'typed'],
])('a cluster takes its password and its domain from %s', (_, setUp, password) => {
  const config = configOf(CLUSTER, setUp);
  expect(passwordsOf(config)).toEqual([password, password, password]);
  expect(config.caddy.environment).toEqual({ DOMAIN: 'cards.example.com', CDN_RANGES: '' });
});

test.each([undefined, '127.0.0.1', '::1'])('with HOST=%s, the port is published there', (HOST) => {
  const [{ ports, environment }] = configOf([], { env: { HOST } }).servers;
  expect(ports.map(({ host_ip }) => host_ip)).toEqual([HOST]);
  expect(environment.HOST).toBe('');
});

test.each([[[]], [HTTPS], [CLUSTER]])('with %j, ports are on a network with IPv6', (flags) => {
  const networksWith = (env) =>
    Object.values(configOf(flags, { env: { DOMAIN: 'cards.example.com', ...env } }).networks);
  const subnet = expect.stringMatching(/^fd.*::\/64$/);
  expect(networksWith({})).toMatchObject([{ enable_ipv6: true, ipam: { config: [{ subnet }] } }]);
  expect(networksWith({ IPV6: 'false' })[0].enable_ipv6).toBeFalsy();
});

test.each([
  ['tailscale', 'tailscale', 'TS_AUTHKEY'],
  ['cloudflare', 'cloudflared', 'TUNNEL_TOKEN'],
])('%s needs only its token, and is the one way in', (name, service, token) => {
  expect(() => configOf(overlay(name))).toThrow(`Set ${token}`);
  const config = configOf(overlay(name), { files: { '.env': `${token}=made-up` } });
  const [server, tunnel] = [config['kings-corner'], config[service]];
  expect(tunnel.environment[token]).toBe('made-up');
  expect(JSON.stringify(server)).not.toContain('made-up');
  expect(server.environment.TRUST_PROXY).toBe('1');
  expect([server.ports, tunnel.ports]).toEqual([undefined, undefined]);
  expect(tunnel.networks).toEqual(server.networks);
});

test.each([
  ['.env', []],
  ['.env', HTTPS],
  ['.env', overlay('tailscale')],
  ['.env', overlay('cloudflare')],
  ['.env', CLUSTER],
  ['deploy/.env', CLUSTER],
])('a misspelled setting in %s stops the server of %j', async (file, flags) => {
  const others = 'DOMAIN=a.example\nTS_AUTHKEY=made-up\nTUNNEL_TOKEN=made-up';
  const machine = 'PORT=8080\nHOST=127.0.0.1\nDATA_DIR=cards';
  const files = { [file]: `${others}\n${machine}\nCREATE_PASWORD=hunter2` };
  const { PORT, HOST, DATA_DIR, ...rest } = configOf(flags, { files }).servers[0].environment;
  expect([PORT, HOST, DATA_DIR]).toEqual(['3000', '', '/data']);
  expect(Object.values(rest)).not.toContain('made-up');
  const set = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
  expect(await complaint([], set)).toMatch(/^CREATE_PASWORD is not a setting/);
});

test('one server is given every setting, and the cluster’s are too', () => {
  for (const flags of [[], CLUSTER]) {
    const { environment } = configOf(flags).servers[0];
    expect(Object.keys(SETTINGS).filter((name) => !(name in environment))).toEqual([]);
  }
});

test('Tailscale keeps its sign-in, and funnels its own name to the server', () => {
  const { tailscale } = configOf(overlay('tailscale'), { env: { TS_AUTHKEY: 'made-up' } });
  const { TS_STATE_DIR, TS_SERVE_CONFIG } = tailscale.environment;
  const [config, state] = tailscale.volumes;
  expect(state).toMatchObject({ type: 'volume', target: TS_STATE_DIR });
  const file = TS_SERVE_CONFIG.replace(config.target, config.source);
  const { Web, AllowFunnel } = JSON.parse(readFileSync(file, 'utf8'));
  const [site] = Object.keys(Web);
  expect(Web[site].Handlers).toEqual({ '/': { Proxy: 'http://kings-corner:3000' } });
  expect(AllowFunnel).toEqual({ [site]: true });
});

test('a cluster’s servers share their data, and only they can reach its database', async () => {
  const { servers, postgres, caddy } = configOf(CLUSTER);
  const volumesOf = ({ volumes }) =>
    Object.fromEntries(volumes.map(({ source, target }) => [source, target]));
  const { socket } = volumesOf(postgres);
  expect(postgres.network_mode).toBe('none');
  expect(volumesOf(caddy)).not.toHaveProperty('socket');
  expect(servers.map(volumesOf)).toEqual(Array(3).fill({ data: '/data', socket }));

  const folder = tempFolder();
  giveToPostgres(folder);
  const { port } = await startPostgres({ unix_socket_directories: folder, listen_addresses: '' });
  const { environment } = servers[0];
  const DATABASE_URL = environment.DATABASE_URL.replace(socket, `${folder}&port=${port}`);
  expect(DATABASE_URL).toContain(folder);
  expect(await healthOf(await serving({ ...environment, DATABASE_URL }))).toBe(200);
});

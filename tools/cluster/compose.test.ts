import { readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { SETTINGS } from '../../apps/server/src/settings.ts';
import {
  complaint,
  healthOf,
  listOf,
  outputOf,
  serving,
} from '../../apps/server/test/hosting/command.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { giveToPostgres } from '../bench/servers/postgres.ts';
import { CLUSTER, configOf, HTTPS, overlay } from './support/compose.ts';
import { startPostgres } from './support/postgres.ts';
import { shipped } from './support/programs.ts';
import { commandsOf, startRedis } from './support/redis.ts';

const DOCUMENTED = /^COMPOSE_FILE=.*?(?=```)/ms.exec(shipped('docs/hosting.md'))[0];
/** Compose prints a dollar sign twice. */
const PASSWORD = /CREATE_PASSWORD='(.*\$.*)'/.exec(DOCUMENTED)[1].split('$').join('$$');

const passwordsOf = ({ servers }) => servers.map(({ environment }) => environment.CREATE_PASSWORD);
const volumesOf = ({ volumes }) =>
  Object.fromEntries(volumes.map(({ source, target }) => [source, target]));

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
  const { socket } = volumesOf(postgres);
  expect(postgres.network_mode).toBe('none');
  expect(volumesOf(caddy)).not.toHaveProperty('socket');
  const mounts = { data: '/data', socket, valkey: '/data/valkey' };
  expect(servers.map(volumesOf)).toEqual(Array(3).fill(mounts));

  const folder = tempFolder();
  giveToPostgres(folder);
  const { port } = await startPostgres({ unix_socket_directories: folder, listen_addresses: '' });
  const { environment } = servers[0];
  const DATABASE_URL = environment.DATABASE_URL.replace(socket, `${folder}&port=${port}`);
  expect(DATABASE_URL).toContain(folder);
  expect(await healthOf(await serving({ ...environment, DATABASE_URL }))).toBe(200);
});

test('a cluster from release 1.x will not start until its Valkey has been imported', async () => {
  expect(configOf(CLUSTER)).not.toHaveProperty('valkey');
  const { import: importer, valkey, ...others } = configOf([...CLUSTER, '--profile', 'import']);
  const server = others['server-1'];
  expect(importer.environment).toEqual(server.environment);
  expect(importer.volumes).toEqual(server.volumes);
  expect(volumesOf(valkey)).toEqual({ valkey: '/data' });

  const [volume, DATA_DIR] = [tempFolder(), tempFolder()];
  const mount = relative(server.environment.DATA_DIR, volumesOf(server).valkey);
  symlinkSync(volume, join(DATA_DIR, mount));
  const env = { DATA_DIR, DATABASE_URL: (await startPostgres()).url };
  await (await serving(env)).kill();

  const old = await startRedis(['--dir', volume, '--appendonly', 'yes', '--appendfsync', 'always']);
  await old.load(commandsOf('format-2-family'));
  await old.kill();
  expect(await complaint([], env)).toContain('still in Valkey');

  const redis = await startRedis(['--dir', volume, ...valkey.command.slice(1)]);
  await expect.poll(() => redis.cli('PING')).toBe('PONG');
  const [, ...words] = importer.command;
  await outputOf(
    words.map((word) => word.replace('redis://valkey:6379', redis.url)),
    env,
  );
  expect(await healthOf(await serving(env))).toBe(200);
  expect(await listOf('tables', env)).toHaveLength(5);
});

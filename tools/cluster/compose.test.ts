// What Compose itself makes of the shipped files. That takes no Docker engine.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { healthOf, serving } from '../../apps/server/test/hosting/command.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { giveToPostgres } from '../bench/servers/postgres.ts';
import { startPostgres } from './support/postgres.ts';
import { ROOT, shipped } from './support/programs.ts';

const hasPlugin = spawnSync('docker', ['compose', 'version']).status === 0;
const [COMPOSE, ...PREFIX] = hasPlugin ? ['docker', 'compose'] : ['docker-compose'];

const HTTPS = ['-f', 'docker-compose.yml', '-f', 'deploy/compose.https.yml'];
const CLUSTER = ['-f', 'deploy/compose.cluster.yml'];
const DOCUMENTED = /^COMPOSE_FILE=.*?(?=```)/ms.exec(shipped('docs/hosting.md'))[0];
/** Compose prints a dollar sign twice. */
const PASSWORD = /CREATE_PASSWORD='(.*\$.*)'/.exec(DOCUMENTED)[1].split('$').join('$$');

function configOf(flags, { files = {}, env = {} } = {}) {
  const cwd = tempFolder();
  for (const path of ['docker-compose.yml', 'Dockerfile', 'deploy']) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text);
  const { PATH, HOME } = process.env;
  const args = [...PREFIX, ...flags, 'config', '--format', 'json'];
  const options = { cwd, env: { PATH, HOME, ...env }, stdio: 'pipe' };
  const { services } = JSON.parse(execFileSync(COMPOSE, args, options));
  for (const { build, volumes = [] } of Object.values(services)) {
    if (build) expect(existsSync(join(build.context, 'Dockerfile'))).toBe(true);
    for (const { type, source } of volumes)
      if (type === 'bind') expect(existsSync(source)).toBe(true);
  }
  return { servers: Object.values(services).filter(({ build }) => build), ...services };
}

const passwordsOf = ({ servers }) => servers.map(({ environment }) => environment.CREATE_PASSWORD);

test('with no setting, one server has port 3000, and a cluster serves plain http', () => {
  expect(configOf([]).servers).toMatchObject([{ ports: [{ published: '3000', target: 3000 }] }]);
  expect(configOf(CLUSTER).caddy.environment).toEqual({ DOMAIN: ':80' });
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
  expect(config.caddy.environment).toEqual({ DOMAIN: 'cards.example.com' });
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

import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings, SETTINGS } from '../../src/settings.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

test('no setting is needed, and an empty one counts as not set', () => {
  const empty = Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, '']));
  for (const env of [{}, empty]) {
    const settings = parseSettings(env);
    expect(settings).toMatchObject({ port: 3000, host: undefined, password: null });
    expect(settings).toMatchObject({ databaseUrl: null, publicUrl: null, metricsPort: null });
    expect(settings.lifetimes.unusedMs).toBeNull();
    expect(settings.trustsProxy('127.0.0.1', 0)).toBe(false);
  }
});

test.each(Object.entries(SETTINGS))('the stated default of %s is the real one', (name, setting) => {
  const actual = setting.schema.parse(undefined);
  if (name === 'TRUST_PROXY') expect(String(actual('127.0.0.1', 0))).toBe(setting.fallback);
  else if (actual === undefined) expect(setting.fallback).not.toMatch(/^[\d.]+$/);
  else expect(String(actual)).toBe(setting.fallback);
});

test.each([
  ['PORT', ['eighty', '80.5', '-1', '65536', '0x50', '1e3', '3.000']],
  ['HOST', ['localhost:3000', 'http://localhost', 'two words', '3000']],
  ['DATA_DIR', ['~ann/cards', '$HOME/cards', '/home/$USER/cards', '%APPDATA%\\cards']],
  ['TRUST_PROXY', ['ture', '-1', '1.5', '300', '10.0.0.0/40', '127.0.0.1,2', 'proxy.example']],
  ['PUSH', ['sometimes', '2']],
  ['KEEP_DAYS', ['0', 'a year', '36501', 'Infinity', '1.000', '1,5']],
  ['KEEP_UNSTARTED_DAYS', ['14d']],
  ['KEEP_BACKUPS', ['-1', '1.5', '1.000', 'daily']],
  ['LIMIT_SCALE', ['0', 'lots']],
  ['LOG_LEVEL', ['verbose', 'info\nwarn']],
  ['METRICS_PORT', ['true']],
])('a wrong %s is named, with what it must be', (name, values) => {
  for (const value of values) {
    const line = `${name} is ${JSON.stringify(value)}. It must be ${SETTINGS[name].expects}.`;
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} .*$`));
    expect(() => parseSettings({ [name]: value })).toThrow(line);
  }
});

test.each([
  ['CREATE_PASSWORD', 'x'.repeat(257)],
  ['DATABASE_URL', 'mysql://ann:hunter2@db.example'],
  ['DATABASE_URL', 'db.example:5432'],
  ['DATABASE_URL', 'postgres://ann:100%@db.example'],
  ['DATABASE_URL', 'postgres://ann:hunter/2@db.example'],
  ['DATABASE_URL', 'postgres://ann:12#34@db.example'],
  ['PUBLIC_URL', 'https://$DOMAIN'],
  ['PUBLIC_URL', 'cards.example'],
  ['PUBLIC_URL', 'ftp://cards.example'],
  ['PUBLIC_URL', 'https://ann:hunter2@cards.example'],
  ['PUBLIC_URL', 'https://cards.example/?table=1'],
  ['PUBLIC_URL', 'https://cards.example/t'],
  ['PUBLIC_URL', 'https://cards.example//kings'],
])('%s may hold a password, so a wrong one is not repeated (%#)', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(`${name} is not valid. It must be`);
});

test.each([
  ['https://cards.example', 'https://cards.example/'],
  ['https://Cards.example:8443/kings', 'https://cards.example:8443/kings/'],
  [' http://192.168.1.5:3000/games/kings// ', 'http://192.168.1.5:3000/games/kings/'],
])('PUBLIC_URL=%s', (PUBLIC_URL, href) => {
  expect(parseSettings({ PUBLIC_URL }).publicUrl.href).toBe(href);
});

test.each([
  'postgres://ann:100%25@db.example:5433/cards?sslmode=verify-full',
  'postgresql:///cards?host=/var/run/postgresql',
])('DATABASE_URL=%s', (DATABASE_URL) => {
  expect(parseSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test.each([
  [{ DATA_DIR: '~' }, { dataDir: homedir() }],
  [{ DATA_DIR: '"~/my cards"' }, { dataDir: join(homedir(), 'my cards') }],
  [{ DATA_DIR: '//nas/cards$/a~b' }, { dataDir: '//nas/cards$/a~b' }],
  [{ PORT: ' "80"\r' }, { port: 80 }],
  [{ HOST: '[::1]' }, { host: '::1' }],
  [{ PUSH: "'Off'" }, { isPushOn: false }],
  [{ LIMIT_SCALE: '0.125' }, { limitScale: 0.125 }],
  [{ CREATE_PASSWORD: '“open sesame”' }, { password: 'open sesame' }],
  [{ CREATE_PASSWORD: `"it's $5 #1` }, { password: `"it's $5 #1` }],
  [{ CREATE_PASSWORD: '""' }, { password: null }],
])('%j is taken as it was meant', (env, settings) => {
  expect(parseSettings(env)).toMatchObject(settings);
});

test.each(['::', '::1', '0.0.0.0', 'localhost', 'box.lan'])('HOST=%s', (HOST) => {
  expect(parseSettings({ HOST }).host).toBe(HOST);
});

test.each([
  ['false', [false, false, false]],
  ['0', [false, false, false]],
  ['TRUE', [true, false, false]],
  ['yes', [true, false, false]],
  ['2', [true, true, false]],
  ['Loopback,', [true, false, false]],
  ['10.0.0.0/8, 127.0.0.1', [true, true, false]],
])('TRUST_PROXY=%s', (TRUST_PROXY, trusted) => {
  const { trustsProxy } = parseSettings({ TRUST_PROXY });
  expect(['::ffff:127.0.0.1', '10.1.2.3', '203.0.113.9'].map(trustsProxy)).toEqual(trusted);
});

test('the docs list exactly the settings, in the words of --help', () => {
  const rows = read('docs/hosting.md').match(/^\| `[A-Z_]+` \|.*$/gm);
  expect(rows).toEqual(
    Object.entries(SETTINGS).map(
      ([name, { fallback, meaning }]) => `| \`${name}\` | ${fallback} | ${meaning} |`,
    ),
  );
});

test.each(['docker-compose.yml', 'deploy/cluster-services.yml'])(
  '%s passes on or fixes every setting',
  (file) => {
    const text = read(file);
    expect(Object.keys(SETTINGS).filter((name) => !text.includes(` ${name}:`))).toEqual([]);
  },
);

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../apps/server/src/store/postgres/engine.ts';
import {
  complaint,
  outputOf,
  runCommand,
  serving,
} from '../../apps/server/test/hosting/command.ts';
import { folderWith } from '../../apps/server/test/store/format-dumps.ts';
import { expectFamilyOf2, familyIn, secretOf } from '../../apps/server/test/store/format-family.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { testServer } from '../../apps/server/test/support/server.ts';
import { visitor } from '../../apps/server/test/support/table.ts';
import { startPostgres } from './support/postgres.ts';
import { freePort } from './support/programs.ts';
import { commandsOf, startRedis } from './support/redis.ts';

const FAMILY = commandsOf('format-2-family');
const { club, shed } = familyIn(2, 'redis').codes;
const roomKey = (code) => `kings-corner:{${code}}:room`;

async function familyRedis(flags = [], more = []) {
  const redis = await startRedis(flags);
  await redis.load([...FAMILY, ...more]);
  return redis;
}

test('it needs only a user who may read, shows its progress, and takes no REDIS_URL amiss', async () => {
  const redis = await familyRedis();
  await redis.cli('ACL', 'SETUSER', 'reader', 'on', '>s3cret', '~*', '+@read', '+@connection');
  const url = redis.url.replace('//', '//reader:s3cret@');
  const writes = async () => /rdb_changes_since_last_save:\d+/.exec(await redis.cli('INFO'))[0];
  const before = await writes();
  const { code, stdout, stderr } = await runCommand(['import-redis', url], { REDIS_URL: url });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^Read \d+ keys .*\nImported .* Tables: 5\. Persons: 4\./);
  expect(stdout).not.toContain('s3cret');
  expect(await writes()).toBe(before);
});

test('it says in one line why a Redis cannot be imported, and never with the password', async () => {
  const redis = await startRedis(['--databases', '2']);
  const DATA_DIR = tempFolder();
  const refusal = async (url) => {
    const line = await complaint(['import-redis', url], { DATA_DIR });
    expect(line).not.toContain('s3cret');
    expect(readdirSync(DATA_DIR).filter((name) => name !== 'lock')).toEqual([]);
    return line;
  };
  expect(await refusal('http://:s3cret@localhost')).toContain('Give the URL');
  expect(await refusal(redis.url)).toContain('holds no Kings Corner data');
  await redis.load(FAMILY);
  expect(await refusal(`${redis.url}/1`)).toContain('holds no Kings Corner data');
  expect(await refusal(`${redis.url}/7`)).toContain('DB index is out of range');
  expect(await refusal(redis.url.replace('//', '//nobody:s3cret@'))).toContain('WRONGPASS');
  await redis.cli('SET', 'kings-corner:format', 3);
  expect(await refusal(redis.url)).toContain('holds format 3');
  await redis.kill();
  expect(await refusal(redis.url.replace('//', '//:s3cret@'))).toContain('ECONNREFUSED');
});

test('it refuses a store that has data, or a server', async () => {
  const [{ url }, postgres] = [await familyRedis(), await startPostgres()];
  const { dataDir, file } = folderWith('format-1');
  const before = readFileSync(file);
  expect(await complaint(['import-redis', url], { DATA_DIR: dataDir })).toContain('is not empty');
  expect(readFileSync(file).equals(before)).toBe(true);

  for (const store of [{}, { DATABASE_URL: postgres.url }]) {
    const env = { DATA_DIR: tempFolder(), ...store };
    const server = await serving(env);
    expect(await complaint(['import-redis', url], env)).toContain('Stop it first');
    await server.kill('SIGTERM');
    await outputOf(['import-redis', url], env);
    expect(await complaint(['import-redis', url], env)).toContain('is not empty');
  }
});

/** Passes everything on to Redis, and runs `meddle` before the import looks a second time. */
async function meddlingProxy(redis, meddle) {
  const proxy = createServer(async (client) => {
    const upstream = connect(Number(new URL(redis.url).port), '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => {});
    upstream.pipe(client);
    let scans = 0;
    client.on('close', () => upstream.destroy());
    client.on('data', async (chunk) => {
      if (/\nscan\r\n\$1\r\n0\r/.test(chunk) && ++scans === 2) await meddle();
      upstream.write(chunk);
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return `redis://127.0.0.1:${proxy.address().port}`;
}

test.each([
  ['a move', ['HINCRBY', roomKey(club), 'version', 1]],
  ['a new person', ['HSET', 'kings-corner:{abc}:person', 'revision', 'new']],
  ['a deleted table', ['DEL', roomKey(shed)]],
])('it notices %s by an old server that still runs', async (_, command) => {
  const redis = await familyRedis();
  const url = await meddlingProxy(redis, () => redis.cli(...command));
  expect(await complaint(['import-redis', url])).toContain('changed while it was read');
});

test('a long list keeps its order, and a damaged field costs only itself', async () => {
  const numbers = Array.from({ length: 500 }, (_, index) => index + 1);
  const round = FAMILY.find(
    ([, key, field]) => key === roomKey(club) && field === 'line:game-3:1',
  )[3];
  const rounds = numbers.map((number) => [
    'HSET',
    roomKey(shed),
    `line:game-12:${number}`,
    round.replace('"Dev"', `"${number}"`),
  ]);
  const damage = ['HSET', roomKey(club), 'seen', '{', 'list:game-1', '["'];
  const dataDir = tempFolder();
  await outputOf(['import-redis', (await familyRedis([], [...rounds, damage])).url], {
    DATA_DIR: dataDir,
  });
  const { url, store } = await testServer({ dataDir });
  const stored = await store.db
    .selectFrom('rounds')
    .select('record')
    .where('game', '=', 12)
    .orderBy('round')
    .execute();
  expect(stored.map(({ record }) => Number(/"Benjamin","(\d+)"/.exec(record)[1]))).toEqual(numbers);
  expect((await visitor(url, club, secretOf('Ann'))).id).toBe('m1');
});

test('it reads over TLS, from a server whose certificate it trusts', async () => {
  const [port, folder] = [await freePort(), tempFolder()];
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=redis -addext subjectAltName=IP:127.0.0.1';
  await promisify(execFile)('openssl', [...request.split(' '), '-keyout', key, '-out', cert]);
  await familyRedis([
    '--tls-port',
    port,
    '--tls-cert-file',
    cert,
    '--tls-key-file',
    key,
    '--tls-auth-clients',
    'no',
  ]);
  const args = ['import-redis', `rediss://127.0.0.1:${port}`];
  expect(await complaint(args)).toContain('certificate');
  expect(await outputOf(args, { NODE_EXTRA_CA_CERTS: cert })).toContain('Tables: 5.');
});

test.each([
  ['SQLite', ['Read ']],
  ['PostgreSQL', ['Read ', 'Writing ']],
])(
  'an import into %s that is killed leaves it empty, and is simply run again',
  async (store, moments) => {
    const ofClub = FAMILY.filter(([name, key]) => name === 'HSET' && key === roomKey(club));
    const fields = ofClub.filter(([, , field]) => !field.startsWith('note:'));
    const copies = Array.from(
      { length: 500 },
      (_, index) => `Z${String(index).padStart(7, '0')}`,
    ).map((code) => [
      'HSET',
      roomKey(code),
      ...fields.flatMap(([, , field, value]) => [field, value.replace(club, code)]),
    ]);
    const args = ['import-redis', (await familyRedis([], copies)).url];
    const postgres = store === 'PostgreSQL' ? await startPostgres() : null;
    const dataDir = tempFolder();
    const env = { DATA_DIR: dataDir, DATABASE_URL: postgres?.url };
    for (const moment of moments) {
      const { code, stdout } = await runCommand(args, env, (child) =>
        child.stdout.on('data', (text) => String(text).includes(moment) && child.kill('SIGKILL')),
      );
      expect({ code, stdout }).toEqual({ code: null, stdout: expect.stringContaining(moment) });
    }
    expect(await outputOf(args, env)).toContain('Tables: 505.');
    expect(readdirSync(dataDir)).toEqual(postgres ? ['lock'] : ['kings-corner.db', 'lock']);
    const openEngine = postgres ? (log) => openPostgres(postgres.url, log) : undefined;
    await expectFamilyOf2(await testServer({ dataDir, openEngine }), 'redis');
  },
);

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { OperatorError } from '../../apps/server/src/operator-error.ts';
import { complaint, healthOf, serving } from '../../apps/server/test/hosting/command.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { giveToPostgres } from '../bench/servers/postgres.ts';
import { engineOn } from './support/engines.ts';
import { newDatabase, startPostgres } from './support/postgres.ts';
import { freePort } from './support/programs.ts';

async function refusalOf(url) {
  const error = await engineOn({ url }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).not.toMatch(/\n|hunter2/);
  return error.message;
}

/** Replaces the rules for who may connect, and how. */
async function allowOnly(postgres, ...rules) {
  writeFileSync(join(postgres.folder, 'pg_hba.conf'), rules.join('\n'));
  await postgres.stop();
  await postgres.start();
}

test('any number of processes can start at once on an empty database', async () => {
  const postgres = await startPostgres();
  const engines = await Promise.all(range(8).map(() => engineOn(postgres)));
  expect(engines.flatMap(({ lines }) => lines)).toEqual([]);
  expect(await postgres.sql('table kings_corner')).toBe('3');
});

test('a database that cannot be ours is named in one line, and left alone', async () => {
  const postgres = await startPostgres();
  const tablesIn = (url) => postgres.sql(`select count(*) from pg_stat_user_tables`, url);
  const nowhere = `postgres://cards:hunter2@127.0.0.1:${await freePort()}/cards`;
  expect(await refusalOf(nowhere)).toMatch(/at 127.0.0.1:\d+ .*ECONNREFUSED.* DATABASE_URL/);
  expect(await refusalOf(`${postgres.url}_2`)).toMatch(/does not exist.* Create the database/);

  const latin = await newDatabase(postgres, `encoding 'LATIN1' template template0`);
  expect(await refusalOf(latin)).toMatch(/LATIN1.* UTF8/);
  expect(await tablesIn(latin)).toBe('0');

  const taken = await newDatabase(postgres);
  await postgres.sql('create table rooms (number integer)', taken);
  expect(await refusalOf(taken)).toContain('another program’s tables');
  expect(await tablesIn(taken)).toBe('1');

  await (await engineOn(postgres)).close();
  await postgres.sql('update kings_corner set format = 999');
  expect(await complaint([], { DATABASE_URL: postgres.url })).toMatch(/format 999, from a newer/);
});

test('a user needs only a password and a database of their own', async () => {
  const postgres = await startPostgres();
  await postgres.sql(`create user cards password 'r@ght/word'`);
  const [own, others] = [await newDatabase(postgres, 'owner cards'), await newDatabase(postgres)];
  await postgres.sql('revoke create on schema public from public', others);
  await allowOnly(postgres, 'host all all all scram-sha-256');
  const as = (user, url) => url.replace('postgres@', `${user}@`);
  const right = `cards:${encodeURIComponent('r@ght/word')}`;

  expect(await refusalOf(as('cards:hunter2', own))).toMatch(/failed.* user or password/);
  expect(await refusalOf(as('cards', own))).toContain('user or password');
  expect(await refusalOf(as(right, others))).toMatch(/permission denied.* owner/);
  const server = await serving({ DATABASE_URL: as(right, own) });
  expect(await healthOf(server)).toBe(200);
  expect(server.output()).not.toContain('ght');
});

test('a server that could lose tables in a power cut is warned of', async () => {
  const { lines } = await engineOn(await startPostgres({ fsync: 'off' }));
  expect(lines.join()).toContain('fsync = on');
});

function certificate() {
  const folder = tempFolder();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  for (const path of [folder, key, cert]) giveToPostgres(path);
  return { key, cert };
}

test('sslmode and sslrootcert mean what they do to psql', async () => {
  const [{ key, cert }, another] = [certificate(), certificate().cert];
  const postgres = await startPostgres({ ssl: 'on', ssl_key_file: key, ssl_cert_file: cert });
  await allowOnly(postgres, 'hostssl all all all trust');
  const at = (host, query) => `${postgres.url.replace('127.0.0.1', host)}?${query}`;

  for (const url of [
    at('localhost', `sslmode=verify-full&sslrootcert=${cert}`),
    at('127.0.0.1', `sslmode=verify-ca&sslrootcert=${cert}`),
    at('127.0.0.1', 'sslmode=require'),
  ]) {
    expect(await (await engineOn({ url })).versions()).toEqual([]);
  }
  for (const url of [
    at('localhost', ''),
    at('localhost', 'sslmode=verify-full'),
    at('localhost', 'sslmode=verify-ca'),
    at('localhost', `sslmode=require&sslrootcert=${another}`),
    at('localhost', `sslmode=verify-full&sslrootcert=${cert}.missing`),
    at('127.0.0.1', `sslmode=verify-full&sslrootcert=${cert}`),
  ]) {
    expect(await refusalOf(url)).toContain('sslmode or sslrootcert');
  }
  const DATABASE_URL = at('localhost', 'sslmode=verify-full&sslrootcert=system');
  expect(await healthOf(await serving({ DATABASE_URL, NODE_EXTRA_CA_CERTS: cert }))).toBe(200);
});

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as connectTcp } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { complaint, healthOf, outputOf, serving } from '../../apps/server/test/hosting/command.ts';
import { startWith } from '../../apps/server/test/hosting/pages.ts';
import { tablesContract } from '../../apps/server/test/hosting/tables-contract.ts';
import { connect } from '../../apps/server/test/support/client.ts';
import { wasClosed } from '../../apps/server/test/support/device.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import {
  comeBack,
  eventually,
  gameOf,
  lobbyOf,
  onTurn,
  playGame,
  settled,
} from '../../apps/server/test/support/table.ts';
import { freePort } from './support/programs.ts';
import { startRedis } from './support/redis.ts';

const SHORT_GAME = { rules: { handSize: 3, rounds: 1 } };

async function serverOnRedis() {
  const redis = await startRedis();
  const env = { REDIS_URL: redis.url, LIMIT_SCALE: '100' };
  return { redis, env, server: await serving(env) };
}

const keyOf = ({ room }) => `kings-corner:{${room.code}}:room`;

describe('on Redis', () => tablesContract(async () => ({ REDIS_URL: (await startRedis()).url })));

test('when Redis is flushed, players on every process are told, though nobody moves', async () => {
  const { redis, env, server } = await serverOnRedis();
  const players = await startWith([
    await connect(server.url),
    await connect((await serving(env)).url),
  ]);
  await redis.cli('FLUSHALL');
  for (const player of players) await player.until(wasClosed);
  await gameOf(server.url, 2);
});

test('a damaged field costs only itself', async () => {
  const { redis, env, server } = await serverOnRedis();
  const [players, [hurt]] = [await gameOf(server.url, 2, SHORT_GAME), await lobbyOf(server.url, 1)];
  const [ann] = players;
  for (const id of ['lost', 'kept']) await ann.do('chat', { id, text: id });
  for (const field of ['line:chat:1', 'seen', 'list:results'])
    await redis.cli('HSET', keyOf(ann), field, '{"cut');
  await redis.cli('HSET', keyOf(hurt), 'play', '{"cut');

  expect((await comeBack(server, ann)).state.chat).toMatchObject([{ text: 'kept' }]);
  await settled(players);
  await playGame(players);
  expect(
    await (await fetch(`${server.url}/api/tables/${ann.room.code}/games`)).json(),
  ).toHaveLength(1);
  const listed = JSON.parse(await outputOf(['tables', '--json'], env));
  expect(listed).toMatchObject([{ phase: 'over' }, { code: hurt.room.code, phase: 'damaged' }]);
});

test('a replica counts as one outage, and the table plays on when it is promoted', async () => {
  const { redis, env, server } = await serverOnRedis();
  const player = onTurn(await gameOf(server.url, 2));
  // Its primary never answers, so it keeps its own data.
  await redis.cli('REPLICAOF', '127.0.0.1', await freePort());
  expect(await player.move('end')).toMatchObject({ code: 'unavailable' });
  expect(await complaint([], env)).toContain('replica');
  const refusals = async () =>
    Number(/cmdstat_del:.*rejected_calls=(\d+)/.exec(await redis.cli('INFO', 'commandstats'))[1]);
  await eventually(async () => expect(await refusals()).toBeGreaterThan(2));
  expect(await healthOf(server)).toBe(503);

  await redis.cli('REPLICAOF', 'NO', 'ONE');
  await eventually(async () => expect(await healthOf(server)).toBe(200));
  await player.step();
  expect(server.output().match(/Lost Redis|Redis is back/g)).toEqual([
    'Lost Redis',
    'Redis is back',
  ]);
});

test('rediss:// names its host, as a shared one needs to choose a certificate', async () => {
  const redis = await startRedis();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(tempFolder(), name));
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  const names = [];
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    names.push(socket.servername);
    pipeline(socket, connectTcp(redis.port, '127.0.0.1'), socket, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());

  const REDIS_URL = `rediss://localhost:${front.address().port}`;
  expect(await healthOf(await serving({ REDIS_URL, NODE_EXTRA_CA_CERTS: cert }))).toBe(200);
  expect(names).toEqual(['localhost']);
  expect(await complaint([], { REDIS_URL })).toContain('certificate');
});

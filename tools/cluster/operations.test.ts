// What an operator may do to PostgreSQL while the servers run.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { complaint, healthOf, outputOf, serving } from '../../apps/server/test/hosting/command.ts';
import { startWith } from '../../apps/server/test/hosting/pages.ts';
import { connect } from '../../apps/server/test/support/client.ts';
import { wasClosed } from '../../apps/server/test/support/device.ts';
import {
  comeBack,
  eventually,
  gameOf,
  lobbyOf,
  onTurn,
  playGame,
  settled,
} from '../../apps/server/test/support/table.ts';
import { startPostgres } from './support/postgres.ts';

const SHORT_GAME = { rules: { handSize: 3, rounds: 1 } };

async function serverOnPostgres() {
  const postgres = await startPostgres();
  const env = { DATABASE_URL: postgres.url, LIMIT_SCALE: '100' };
  return { postgres, env, server: await serving(env) };
}

const untilHealth = (server, status) =>
  eventually(async () => expect(await healthOf(server)).toBe(status));

test.each([
  'delete from rooms',
  // As when an earlier copy is loaded.
  'update rooms set version = version - 1',
])('after "%s", players on every process are told, though nobody moves', async (statement) => {
  const { postgres, env, server } = await serverOnPostgres();
  const players = await startWith([
    await connect(server.url),
    await connect((await serving(env)).url),
  ]);
  await postgres.sql(statement);
  for (const player of players) await player.until(wasClosed);
  await gameOf(server.url, 2);
});

test('a damaged value costs only itself', async () => {
  const { postgres, env, server } = await serverOnPostgres();
  const [players, [hurt]] = [await gameOf(server.url, 2, SHORT_GAME), await lobbyOf(server.url, 1)];
  const [ann] = players;
  for (const id of ['lost', 'kept']) await ann.do('chat', { id, text: id });
  await postgres.sql(`update chat set message = replace(message, 'lost', 'last');
    update rooms set play = '{"cut' where code = '${hurt.room.code}'`);

  expect((await comeBack(server, ann)).state.chat).toMatchObject([{ text: 'kept' }]);
  await settled(players);
  await playGame(players);
  const history = await fetch(`${server.url}/api/tables/${ann.room.code}/history`);
  expect((await history.json()).games).toHaveLength(1);
  const listed = JSON.parse(await outputOf(['tables', '--json'], env));
  expect(listed).toMatchObject([{ phase: 'over' }, { code: hurt.room.code, phase: 'damaged' }]);
});

test('a standby counts as one outage, and the table plays on when it is promoted', async () => {
  const { postgres, env, server } = await serverOnPostgres();
  const player = onTurn(await gameOf(server.url, 2));
  await postgres.stop();
  writeFileSync(join(postgres.folder, 'standby.signal'), '');
  await postgres.start();
  const refusals = async () =>
    Number(await postgres.sql('select sum(xact_rollback) from pg_stat_database'));
  await eventually(async () => expect(await refusals()).toBeGreaterThan(1));
  expect(await player.move('end')).toMatchObject({ code: 'unavailable' });
  expect(await healthOf(server)).toBe(503);
  expect(await complaint([], env)).toContain('read-only');

  await postgres.sql('select pg_promote()');
  await untilHealth(server, 200);
  await player.step();
  expect(server.output().match(/Lost PostgreSQL|PostgreSQL is back/g)).toEqual([
    'Lost PostgreSQL',
    'PostgreSQL is back',
  ]);
});

test('a database that is made read-only is down, though no connection breaks', async () => {
  const { postgres, server } = await serverOnPostgres();
  const player = onTurn(await gameOf(server.url, 2));
  async function setReadOnly(value) {
    await postgres.sql(`alter system set default_transaction_read_only = ${value}`);
    await postgres.sql('select pg_reload_conf()');
  }
  await setReadOnly('on');
  await untilHealth(server, 503);
  expect(await player.move('end')).toMatchObject({ code: 'unavailable' });
  await setReadOnly('off');
  await untilHealth(server, 200);
  await player.step();
});

// The operator's commands and the daily backup, on a real PostgreSQL.
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parseSettings } from '../../apps/server/src/settings.ts';
import { Maintenance } from '../../apps/server/src/store/backups/maintenance.ts';
import { longTransaction } from '../../apps/server/src/store/postgres/long-transaction.ts';
import { locate } from '../../apps/server/src/store/storage.ts';
import {
  backupOf,
  complaint,
  interrupt,
  listOf,
  outputOf,
  serving,
} from '../../apps/server/test/hosting/command.ts';
import { peopleContract } from '../../apps/server/test/hosting/people-contract.ts';
import { restoreContract } from '../../apps/server/test/hosting/restore-contract.ts';
import { tablesContract } from '../../apps/server/test/hosting/tables-contract.ts';
import { fileIn, tamper } from '../../apps/server/test/store/files.ts';
import { folderWith } from '../../apps/server/test/store/format-dumps.ts';
import { DAY_MS, recordedLog } from '../../apps/server/test/store/writes.ts';
import { fakeClock } from '../../apps/server/test/support/clock.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { comeBack, eventually, gameOf, lobbyOf } from '../../apps/server/test/support/table.ts';
import { Postgres } from '../bench/servers/postgres.ts';
import { newDatabase } from './support/postgres.ts';
import { freePort } from './support/programs.ts';

let postgres: Postgres;

// One server for all of these, since making one takes longer than most of them.
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  postgres = new Postgres(folder, await freePort());
  await postgres.create();
  await postgres.start();
  return async () => {
    await postgres.stop();
    rmSync(folder, { recursive: true });
  };
});

async function newStore() {
  return { DATABASE_URL: await newDatabase(postgres), DATA_DIR: tempFolder() };
}

function dailyIn({ DATA_DIR }) {
  const folder = join(DATA_DIR, 'backups');
  return existsSync(folder) ? readdirSync(folder) : [];
}

describe('tables', () => tablesContract(newStore));
describe('people', () => peopleContract(newStore));
describe('backup and restore', () => restoreContract(newStore));

test('a server beside a used SQLite file says how to move it, and the move works both ways', async () => {
  const onFile = { DATA_DIR: tempFolder() };
  const onPostgres = { ...(await newStore()), ...onFile };
  const first = await serving(onFile);
  const [ann] = await gameOf(first.url, 2);
  const [, file] = /kings-corner restore "(.*)"/.exec(await complaint([], onPostgres));
  expect(await complaint(['restore', file], onPostgres)).toContain('Stop it first');
  await first.kill();

  expect(await outputOf(['restore', file], onPostgres)).toMatch(/^Restored 1 table .*\n$/);
  const second = await serving(onPostgres);
  expect((await comeBack(second, ann)).view).toEqual(ann.view);
  const [ben] = await gameOf(second.url, 2);
  await outputOf(['restore', await backupOf(onPostgres)], onFile);
  expect((await comeBack(await serving(onFile), ben)).view).toEqual(ben.view);
});

test('a server starts afresh once the SQLite file is moved away', async () => {
  const { dataDir: DATA_DIR, file } = folderWith('format-1');
  const env = { ...(await newStore()), DATA_DIR };
  expect(await complaint([], env)).toContain('To start afresh');
  renameSync(file, fileIn(tempFolder()));
  await lobbyOf((await serving(env)).url, 1);
});

test('a start clears up after a restore that was killed', async () => {
  const env = { ...(await newStore()), KEEP_BACKUPS: '0' };
  const backup = folderWith('format-2', 'CREATE TABLE ballast AS SELECT zeroblob(30000000)').file;
  const when = { folder: env.DATA_DIR, name: 'incoming.db', signal: 'SIGKILL' };
  await interrupt(['restore', backup], env, when);
  expect(readdirSync(env.DATA_DIR).join()).toContain('.partial');
  await serving(env);
  expect(readdirSync(env.DATA_DIR)).toEqual(['lock']);
  expect(await listOf('tables', env)).toEqual([]);
});

test('a restore that PostgreSQL refuses midway changes nothing', async () => {
  const env = await newStore();
  await outputOf(['restore', folderWith('format-2-family').file], env);
  const before = await listOf('tables', env);
  const backup = await backupOf(env);
  tamper(backup, "UPDATE parts SET won = 'yes'");
  expect(await complaint(['restore', backup], env)).toContain('Nothing was changed');
  expect(await listOf('tables', env)).toEqual(before);
});

test('one process makes each day’s backup, though they share no folder', async () => {
  const { DATABASE_URL } = await newStore();
  const envs = [1, 2, 3].map(() => ({ DATABASE_URL, DATA_DIR: tempFolder() }));
  const [clock, { log, lines }] = [fakeClock(), recordedLog()];
  async function look(env) {
    const location = await locate(parseSettings(env), process.env.TEST_BUILD);
    const maintenance = new Maintenance({ location, keepBackups: 7, clock, log });
    await maintenance.start();
    await maintenance.stop();
  }
  for (const _day of [1, 2]) {
    for (const _look of [1, 2]) await Promise.all(envs.map(look));
    clock.advance(DAY_MS);
  }
  expect(envs.flatMap(dailyIn).sort()).toEqual(['2030-01-01.db', '2030-01-02.db']);
  expect(lines).toEqual([]);
});

const run = (db, sql) => db.executeQuery({ sql, parameters: [], query: { kind: 'RawNode' } });

test('a backup that waits for the database does not hold up a stop', async () => {
  const env = await newStore();
  const location = await locate(parseSettings(env), process.env.TEST_BUILD);
  const { log, lines } = recordedLog();
  const maintenance = new Maintenance({ location, keepBackups: 7, clock: fakeClock(), log });
  await longTransaction(env.DATABASE_URL, async (tx) => {
    await run(tx, 'lock table meta');
    void maintenance.start();
    const waiting = "select from pg_locks where relation = 'meta'::regclass and not granted";
    await eventually(async () => expect((await run(tx, waiting)).rows).toHaveLength(1));
    await maintenance.stop();
  });
  expect(dailyIn(env)).toEqual([]);
  expect(lines).toEqual([]);
});

test('when the maker of a backup dies midway, another makes it and clears up', async () => {
  const env = await newStore();
  const location = await locate(parseSettings(env), process.env.TEST_BUILD);
  const clock = fakeClock();
  const other = new Maintenance({ location, keepBackups: 7, clock, log: recordedLog().log });
  onTestFinished(() => other.stop());
  await longTransaction(env.DATABASE_URL, async (tx) => {
    // The copy waits at this table for as long as the lock is held.
    await run(tx, 'lock table reviews');
    const maker = await serving(env);
    await eventually(() =>
      expect(readdirSync(join(location.backups, dailyIn(env)[0]))).toContain('backup.db'),
    );
    await other.start();
    await maker.kill();
  });
  expect(dailyIn(env)).toEqual([expect.stringMatching(/\.partial$/)]);
  await eventually(() => {
    clock.advance(60_000);
    expect(dailyIn(env)).toContainEqual(expect.stringMatching(/^2030-.*\.db$/));
  });
  await other.stop();
  expect(dailyIn(env)).toHaveLength(1);
});

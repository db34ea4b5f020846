import { onTestFinished } from 'vitest';
import { tempFolder } from '../../../apps/server/test/support/folders.ts';
import { Postgres } from '../../bench/servers/postgres.ts';
import { freePort } from './programs.ts';

/** A real PostgreSQL until the test ends. After `kill`, `start` brings it back on the same data. */
export async function startPostgres(settings = {}) {
  const postgres = new Postgres(tempFolder(), await freePort(), settings);
  onTestFinished(() => postgres.stop());
  await postgres.create();
  await postgres.start();
  return postgres;
}

let databases = 0;

/** The URL of another empty database on that server. */
export async function newDatabase(postgres, options = '') {
  databases += 1;
  const name = `cards_${databases}`;
  await postgres.sql(`create database ${name} ${options}`);
  return postgres.url.replace(/\w+$/, name);
}

/** A server that by its own settings loses the last ten seconds of commits when it is killed. */
export const FORGETFUL = { synchronous_commit: 'off', wal_writer_delay: '10s' };

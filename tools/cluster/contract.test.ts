import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { openPostgres } from '../../apps/server/src/store/postgres/engine.ts';
import { storeContract } from '../../apps/server/test/store/contract.ts';
import { Postgres } from '../bench/servers/postgres.ts';
import { newDatabase } from './support/postgres.ts';
import { freePort } from './support/programs.ts';

const postgres = new Postgres(mkdtempSync(join(tmpdir(), 'kings-corner-')), await freePort());

beforeAll(async () => {
  await postgres.create();
  await postgres.start();
});

afterAll(async () => {
  await postgres.stop();
  rmSync(postgres.folder, { recursive: true });
});

storeContract('a PostgreSQL server', async (log) => openPostgres(await newDatabase(postgres), log));

import { afterAll } from 'vitest';
import { openPostgres } from '../../src/store/postgres/engine.ts';
import { testPostgres } from '../support/postgres.ts';
import { storeContract } from './contract.ts';
import { recordedLog } from './writes.ts';

const postgres = await testPostgres();
afterAll(postgres.stop);

storeContract('PostgreSQL in Node', async () => {
  await postgres.empty();
  return openPostgres(postgres.url, recordedLog().log);
});

import { afterAll } from 'vitest';
import { openPostgres } from '../../src/store/postgres/engine.ts';
import { testPostgres } from '../support/postgres.ts';
import { storeContract } from './contract.ts';

const postgres = await testPostgres();
afterAll(postgres.stop);

storeContract('PostgreSQL in Node', async (log) => {
  await postgres.empty();
  return openPostgres(postgres.url, log);
});

import { openPostgres } from '../../apps/server/src/store/postgres/engine.ts';
import { storeContract } from '../../apps/server/test/store/contract.ts';
import { recordedLog } from '../../apps/server/test/store/writes.ts';
import { startPostgres } from './support/postgres.ts';

storeContract('a PostgreSQL server', async () =>
  openPostgres((await startPostgres()).url, recordedLog().log),
);

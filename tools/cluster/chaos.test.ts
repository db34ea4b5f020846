import { test } from 'vitest';
import { expectToSurviveChaos } from '../../apps/server/test/chaos/run.ts';
import { FORGETFUL, startPostgres } from './support/postgres.ts';

test('the chaos run holds on two processes and PostgreSQL', { timeout: 0 }, async () =>
  expectToSurviveChaos(await startPostgres(FORGETFUL)),
);

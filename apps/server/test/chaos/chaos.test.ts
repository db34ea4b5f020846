import { test } from 'vitest';
import { expectToSurviveChaos } from './run.ts';

test('no acknowledged move is lost or applied twice, and every game ends', { timeout: 0 }, () =>
  expectToSurviveChaos(),
);

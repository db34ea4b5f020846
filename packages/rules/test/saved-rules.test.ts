import { expect, test } from 'vitest';
import { resolveRules } from '../src/index.ts';
import { rulesSchema } from '../src/schemas/index.ts';

test('rules saved before an option existed are read whole, with that option as in classic', () => {
  const { slipUnder: _, ...saved } = resolveRules({ preset: 'family' }, 5);
  expect(rulesSchema.parse(saved)).toEqual({ ...saved, slipUnder: false });
});

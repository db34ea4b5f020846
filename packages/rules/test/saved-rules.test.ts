import { expect, test } from 'vitest';
import { resolveRules } from '../src/index.ts';
import { houseRulesSchema, rulesSchema } from '../src/schemas/index.ts';

test('rules saved before an option existed are read whole, with that option as in classic', () => {
  const { slipUnder: _, ...saved } = resolveRules({ preset: 'family' }, 5);
  expect(rulesSchema.parse(saved)).toEqual({ ...saved, slipUnder: false });
});

test("a table's rules that are no object are refused in words", () => {
  const { error } = houseRulesSchema.safeParse('family');
  expect(error.issues[0].message).toBe('must be an object of options');
});

import { expect, test } from 'vitest';

const modules = import.meta.glob('../src/{base,parts,screens}/**/*.{ts,tsx}');

test('every module below the app can be imported with no browser', async () => {
  const failures = await Promise.all(
    Object.entries(modules).map(([path, load]) =>
      load().then(
        () => [],
        (error) => `${path}: ${error}`,
      ),
    ),
  );
  expect(failures.length).toBeGreaterThan(0);
  expect(failures.flat()).toEqual([]);
}, 60_000);

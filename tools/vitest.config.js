import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig({
  root,
  test: {
    // Limits on a hang, far above what a slow machine needs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: 'tools/build/test-setup.js',
    projects: [
      { extends: true, test: { name: 'unit', include: ['{apps,packages}/*/test/**/*.test.ts'] } },
      { extends: true, test: { name: 'cluster', include: ['tools/cluster/**/*.test.ts'] } },
    ],
    coverage: {
      include: ['packages/rules/src/**'],
      reporter: ['text-summary'],
      thresholds: { 100: true },
    },
  },
});

import { defineConfig } from '@playwright/test';
import { launchOptions } from './browser/support/chromium.ts';

export default defineConfig({
  testDir: 'browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  // Limits on a hang, far above what a slow machine needs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 20_000 },
});

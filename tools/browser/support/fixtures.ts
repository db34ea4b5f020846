import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { localServer } from '../../../apps/server/test/support/local-server.ts';
import { BUILD } from './build.ts';
import { Device, PHONE } from './device.ts';
import { stage } from './stage.ts';

export { expect, PHONE };

/** What a browser logs by itself when a test cuts the network, or a page or a call is refused. */
const EXPECTED_NOISE =
  /net::ERR_|status of 4\d\d.*\/api\/person\/|status of 40[34].*\/(nowhere|api\/)|closed before the connection/;

/** A device on which no cookie is ever set, since its calls are made from outside the browser. */
export const WITHOUT_COOKIES = {
  prepare: (context) =>
    context.route('**/api/person/*', async (route) => {
      const request = route.request();
      const headers = { ...request.headers(), origin: new URL(request.url()).origin };
      const body = request.postData();
      const answer = await fetch(request.url(), { method: 'POST', headers, body });
      await route.fulfill({ status: answer.status, json: await answer.json() });
    }),
};

export const test = base.extend({
  env: [{}, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  dataDir: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'kings-corner-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** The real server, with seeded deals and a clock that moves only when a test moves it. */
  server: async ({ env, dataDir }, use) => {
    const server = await localServer({ env, dataDir, home: BUILD });
    await use(server);
    await server.stop();
  },

  /** Opens an address on a device of its own. Any unexpected error on its console fails the test. */
  device: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(
      async (
        url,
        {
          prepare = (_context) => {},
          waitUntil = undefined,
          expectedError = undefined,
          ...options
        } = {},
      ) => {
        const context = await browser.newContext({
          reducedMotion: 'reduce',
          serviceWorkers: 'block',
          ...options,
        });
        contexts.push(context);
        context.on('weberror', (error) => errors.push(String(error.error().stack)));
        context.on('console', (message) => {
          const text = `${message.text()} ${message.location().url}`;
          const isExpected = EXPECTED_NOISE.test(text) || expectedError?.test(text);
          if (message.type() === 'error' && !isExpected) errors.push(text);
        });
        await prepare(context);
        const page = await context.newPage();
        await page.goto(url, { waitUntil });
        return new Device(page, options.hasTouch);
      },
    );
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  /** A staged table: `me` is seat 0 in a browser, and `others` are the other people, by seat. */
  sitDown: async ({ server, device }, use) => {
    await use(async (position, options = {}) => {
      const table = await stage(server, position);
      const others = await Promise.all(
        position.hands.map((_, seat) =>
          seat === 0 || position.bots?.includes(seat) ? null : table.remote(seat),
        ),
      );
      const me = await device(table.linkFor(0), options);
      await expect(me.place('N')).toBeAttached();
      return { ...table, me, others };
    });
  },
});

/** Moves the server's clock on, a second at a time, until something shows. */
export async function letTimePass(server, locator) {
  const tick = () => {
    server.clock.advance(1000);
    return locator.isVisible();
  };
  await expect.poll(tick, { intervals: [50], timeout: 60_000 }).toBe(true);
}

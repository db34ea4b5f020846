// Makes the README's screenshots and the invite's preview from the built product, and the icons.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { localServer } from '../../apps/server/test/support/local-server.ts';
import { root } from '../../scripts/workspace.js';
import { BUILD } from '../browser/support/build.ts';
import { launchOptions } from '../browser/support/chromium.ts';
import { IN_FULL_SWING } from '../browser/support/positions.ts';
import { stage } from '../browser/support/stage.ts';

const SCREENSHOTS = [
  { file: 'docs/pictures/desktop.jpg', width: 1440, height: 810, scale: 1 },
  { file: 'docs/pictures/phone.jpg', width: 390, height: 760, scale: 2 },
];
/** Those who sit at the table, and where they are in the preview. */
const GUESTS = [
  { face: '👵🏼', tint: 1, x: 165, y: 185 },
  { face: '👦🏻', tint: 2, x: 165, y: 445 },
  { face: '👩🏾', tint: 3, x: 1035, y: 185 },
  { face: '👨🏽', tint: 4, x: 1035, y: 445 },
];
const ICON_SIZES = [192, 512];

/** The courts' figures are backgrounds, which nothing else waits for. */
async function untilDrawn(page: Page): Promise<void> {
  const courts = page.locator('.card-court');
  await courts.first().waitFor();
  await courts.evaluateAll((all) =>
    Promise.all([
      document.fonts.ready,
      ...all.map((court) => {
        const src = getComputedStyle(court).backgroundImage.slice('url("'.length, -'")'.length);
        return Object.assign(new Image(), { src }).decode();
      }),
    ]),
  );
}

const dataDir = mkdtempSync(join(tmpdir(), 'kings-corner-'));
const server = await localServer({ dataDir, home: BUILD });
const browser = await chromium.launch(launchOptions());

const table = await stage(server, { ...IN_FULL_SWING, faces: GUESTS.map(({ face }) => face) });
const others = await Promise.all([1, 2, 3].map(table.remote));
await others[0]?.send('chat', { id: 'remark', text: 'I saw that one coming' });

for (const { file, width, height, scale } of SCREENSHOTS) {
  const viewport = { width, height };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: scale,
    reducedMotion: 'reduce',
  });
  await page.goto(table.linkFor(0), { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'eight of spades' }).click();
  await untilDrawn(page);
  await page.screenshot({ path: join(root, file), quality: 88 });
}

const preview = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  reducedMotion: 'reduce',
  bypassCSP: true,
});
await preview.goto(server.url);
await preview.addStyleTag({ path: join(root, 'tools/pictures/preview.css') });
const avatars = GUESTS.map(
  ({ face, tint, x, y }) =>
    `<span class="avatar" data-face="${face}" data-tint="${tint}" style="left: ${x}px; top: ${y}px"></span>`,
);
await preview.evaluate(
  (html) => document.body.insertAdjacentHTML('beforeend', html),
  avatars.join(''),
);
await untilDrawn(preview);
await preview.screenshot({ path: join(root, 'apps/web/public/preview.jpg'), quality: 85 });

// A home screen cuts its own corners, so the picture fills the square.
const icon = readFileSync(join(root, 'apps/web/public/icon.svg'), 'utf8').replace(' rx="20"', '');
for (const size of ICON_SIZES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="display: grid; margin: 0">${icon}</body>`);
  await page.screenshot({ path: join(root, `apps/web/public/icon-${size}.png`) });
}

await browser.close();
await server.stop();
rmSync(dataDir, { recursive: true });

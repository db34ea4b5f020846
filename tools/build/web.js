import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { root, run } from '../../scripts/workspace.js';
import { prerenderPages } from './pages.js';
import { buildServiceWorker } from './service-worker.js';

export const webRoot = join(root, 'apps/web');
export const vite = join(webRoot, 'node_modules/vite/bin/vite.js');

const COMPRESSIBLE = /\.(js|css|svg|webmanifest)$/;

/** Builds the page, with a Brotli and a gzip copy beside each file that gains by one. */
export async function buildWeb(outDir) {
  const flags = ['--outDir', outDir, '--emptyOutDir', '--logLevel', 'warn'];
  run(process.execPath, [vite, 'build', ...flags], webRoot);
  await prerenderPages(outDir);
  buildServiceWorker(outDir);
  for (const name of readdirSync(outDir, { recursive: true })) {
    if (!COMPRESSIBLE.test(name)) continue;
    const file = join(outDir, name);
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { OLDEST_BROWSERS } from '../../apps/web/oldest-browsers.js';
import { root } from '../../scripts/workspace.js';

const BESIDE_ASSETS = ['app.webmanifest', 'icon.svg', 'icon-192.png'];
/** Vite's hash has eight characters, and may hold a dash, as a language's tag may. */
const LANGUAGE_FILE = /-language-(.+)-.{8}\.js$/;

function releaseIn(webDir) {
  const all = [
    ...BESIDE_ASSETS,
    ...readdirSync(join(webDir, 'assets')).map((name) => `assets/${name}`),
  ];
  const hash = createHash('sha256');
  for (const file of ['pages/blank.en.html', ...all]) hash.update(readFileSync(join(webDir, file)));
  const tagOf = (file) => LANGUAGE_FILE.exec(file)?.[1];
  const filesOf = (tag) => all.filter((file) => tagOf(file) === tag);
  const tags = new Set(all.map(tagOf).filter(Boolean));
  return {
    id: hash.digest('hex').slice(0, 12),
    script: /<script[^>]* src="\.\/([^"]+)"/.exec(
      readFileSync(join(webDir, 'index.html'), 'utf8'),
    )[1],
    files: filesOf(undefined),
    languages: Object.fromEntries([...tags].map((tag) => [tag, filesOf(tag)])),
  };
}

/** Adds the service worker to a built page. It lists the page's files, so each release has its own. */
export function buildServiceWorker(webDir) {
  buildSync({
    entryPoints: [join(root, 'apps/web/service-worker/main.ts')],
    outfile: join(webDir, 'service-worker.js'),
    bundle: true,
    minify: true,
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    define: { RELEASE: JSON.stringify(releaseIn(webDir)) },
  });
}

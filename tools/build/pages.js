// Writes pages/SCREEN.LANGUAGE.html, which the server sends. See docs/architecture.md.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { withPageText } from '../../apps/web/page-text.js';
import { root } from '../../scripts/workspace.js';
import { assetsLike, loadedWith } from './assets.js';
import { criticalStyles, withoutStyleAttributes } from './critical-styles.js';

/** The path at which each is rendered, and the chunks that it needs besides the entry. */
const SCREENS = {
  door: { path: 't/CCCCCCCC', chunks: (tag) => [`door-language-${tag}`] },
  home: { path: '', chunks: (tag) => ['home', `door-language-${tag}`, `home-language-${tag}`] },
  blank: { path: null, chunks: (tag) => [`door-language-${tag}`] },
};

const STYLE_SHEET = /<link rel="stylesheet"([^>]* href="([^"]+)")>/;

function earlyScript() {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'apps/web/src/app/early.ts')],
    format: 'iife',
    target: 'es2015',
    minify: true,
    write: false,
  });
  return outputFiles[0].text.trim();
}

function loadRenderer() {
  const folder = mkdtempSync(join(tmpdir(), 'kings-corner-'));
  const outfile = join(folder, 'prerender.cjs');
  buildSync({
    entryPoints: [join(root, 'apps/web/src/app/prerender.tsx')],
    outfile,
    bundle: true,
    platform: 'node',
    loader: { '.css': 'empty' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': '{}' },
  });
  const renderer = createRequire(import.meta.url)(outfile);
  rmSync(folder, { recursive: true });
  return renderer;
}

function preloads(webDir, chunks) {
  const named = chunks.flatMap((name) => assetsLike(webDir, new RegExp(`^${name}-.{8}\\.js$`)));
  const linked = loadedWith([join(webDir, 'index.html')]);
  return loadedWith(named)
    .filter((file) => !linked.includes(file))
    .map((file) => relative(webDir, file).replaceAll(sep, '/'))
    .map((href) => `<link rel="modulepreload" crossorigin href="./${href}">`)
    .join('');
}

/** Writes each screen's page in each language. `fill` completes the template for one. */
export async function writePages(webDir, languages, fill = (html) => html) {
  const template = readFileSync(join(webDir, 'index.html'), 'utf8');
  mkdirSync(join(webDir, 'pages'));
  for (const language of languages) {
    for (const [name, screen] of Object.entries(SCREENS)) {
      const html = await fill(withPageText(template, language), screen, language.tag);
      writeFileSync(join(webDir, `pages/${name}.${language.tag}.html`), html);
    }
  }
}

/** Each page paints with no other file. main.tsx applies the whole style sheet. */
export async function prerenderPages(webDir) {
  const { loadLanguages, prerender } = loadRenderer();
  const script = earlyScript();
  await writePages(webDir, await loadLanguages(), async (html, { path, chunks }, tag) => {
    const rendered = path === null ? '' : await prerender(path, tag);
    const { markup, rules } = withoutStyleAttributes(rendered);
    const page = html.replace('<!-- screen -->', () => markup);
    const [link, attributes, href] = STYLE_SHEET.exec(page);
    const sheet = readFileSync(join(webDir, href), 'utf8').replaceAll('url(./', 'url(./assets/');
    const head = [
      `<link rel="preload" as="style"${attributes}>`,
      preloads(webDir, chunks(tag)),
      `<script>${script}</script>`,
      `<style>${criticalStyles(sheet, page)}${rules}</style>`,
    ];
    return page.replace(link, () => head.join(''));
  });
}

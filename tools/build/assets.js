import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** What a page links to, a style sheet's usual fonts, and what a script imports at once. */
const REFERENCES = {
  html: /(?:src|href)="(\.\/[^"]+)"/g,
  css: /url\((\.\/(?!bitter-latin-ext)[^)]+\.woff2)\)/g,
  js: /(?:from|import)\s*["`](\.\/[^"`]+)["`]/g,
};

export function loadedWith(files) {
  const found = new Set(files);
  for (const file of found) {
    const pattern = REFERENCES[file.split('.').at(-1)];
    const links = pattern ? readFileSync(file, 'utf8').matchAll(pattern) : [];
    for (const [, link] of links) found.add(join(dirname(file), link));
  }
  return [...found];
}

export function assetsLike(webDir, pattern) {
  return readdirSync(join(webDir, 'assets'))
    .filter((name) => pattern.test(name))
    .map((name) => join(webDir, 'assets', name));
}

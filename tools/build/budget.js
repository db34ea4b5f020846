import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** In gzipped bytes, for the way from an invite link to a seat. */
export const BUDGET = { script: 130_000, total: 220_000 };

/** What a page or style sheet links to, and what a script imports before it runs. */
const REFERENCES = {
  html: /(?:src|href)="(\.\/[^"]+)"/g,
  css: /url\((\.\/[^)]+)\)/g,
  js: /(?:from|import)\s*["`](\.\/[^"`]+)["`]/g,
};

function loadedWith(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  const pattern = REFERENCES[file.split('.').at(-1)];
  const links = pattern ? readFileSync(file, 'utf8').matchAll(pattern) : [];
  for (const [, link] of links) loadedWith(join(dirname(file), link), found);
  return found;
}

function weigh(files) {
  return files.reduce(
    (total, file) => total + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
}

/** Fails the build if the first load has outgrown its budget. */
export function checkBudget(webDir) {
  const files = [...loadedWith(join(webDir, 'index.html'))];
  const script = weigh(files.filter((file) => file.endsWith('.js')));
  const total = weigh(files);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  console.error(`The page loads ${kB(total)}, of which ${kB(script)} is script.`);
  if (script > BUDGET.script || total > BUDGET.total) {
    throw new Error(`That is past the budget of ${kB(BUDGET.total)} and ${kB(BUDGET.script)}.`);
  }
}

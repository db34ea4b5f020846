import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { assetsLike, loadedWith } from './assets.js';

/** In gzipped bytes. */
const BUDGET = {
  /** Script up to the Join button, with the largest language. */
  door: 120_000,
  /** Script up to a playable table. */
  table: 170_000,
  /** All that a playable table needs: its script, and 60 kB of styles and fonts. */
  total: 230_000,
  /** Pictures and sounds, which never block play. */
  media: 250_000,
};

function weigh(files) {
  return files.reduce(
    (total, file) => total + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
}

/** The files that the Join button waits for, and those that a playable table does. */
export function neededFiles(webDir) {
  const assets = (pattern) => assetsLike(webDir, pattern);
  // Nobody reads the pseudo-language, en-XA.
  const heaviest = (pattern) => assets(pattern).sort((a, b) => weigh([b]) - weigh([a]))[0];
  const language = (part) => heaviest(new RegExp(`^${part}-language-(?!en-XA-).*.js$`));
  const [screens] = assets(/^room-screens-.*\.js$/);
  const door = loadedWith([join(webDir, 'index.html'), language('door')]);
  const table = loadedWith([...door, screens, language('home'), language('table')]);
  return { door, table };
}

function weights(webDir) {
  const { door, table } = neededFiles(webDir);
  const scripts = (files) => files.filter((file) => file.endsWith('.js'));
  const icons = table.filter((file) => /\.(png|svg)$/.test(file));
  return {
    door: weigh(scripts(door)),
    table: weigh(scripts(table)),
    total: weigh(table) - weigh(icons),
    media: weigh([...icons, ...assetsLike(webDir, /(?<!\.(js|css|woff2?|br|gz))$/)]),
  };
}

/** Fails the build if the page has outgrown its budget. */
export function checkBudget(webDir) {
  const weight = weights(webDir);
  const parts = Object.keys(BUDGET);
  const tell = (part) => `${part} ${(weight[part] / 1000).toFixed(1)} of ${BUDGET[part] / 1000} kB`;
  console.error(`The page weighs: ${parts.map(tell).join(', ')}.`);
  const over = parts.filter((part) => weight[part] > BUDGET[part]);
  if (over.length > 0) throw new Error(`That is past the budget: ${over.map(tell).join(', ')}.`);
}

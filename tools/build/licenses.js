// Gathers into one file the license of every package that the build copies from.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { webRoot } from './web.js';

/** Vite lists the packages of the page's scripts, and the font and the cards are no scripts. */
const ARTWORK = {
  '@fontsource/bitter': 'The typeface Bitter.',
  '@letele/playing-cards': 'Kings, queens and jacks by Adrian Kennard, cropped and recolored.',
};

const INTRODUCTION = `Kings Corner bundles these, each under its own license.
The source of each is the npm package of that name and version.
`;

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const README_SECTION = /^#* *licen[cs]e\b.*/ims;

/** An entry in the shape of Vite's. */
function licenseIn(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const textsOf = (pattern) =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map(read);
  const { name, version, license } = JSON.parse(read('package.json'));
  const text =
    textsOf(NOTICE_FILE).join('\n\n') || README_SECTION.exec(textsOf(/^readme/i)[0])?.[0];
  return { name, version, identifier: license, text };
}

function foldersIn({ metafile, absWorkingDir }) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].map((folder) => resolve(absWorkingDir, folder));
}

function format({ name, version, identifier, text }) {
  if (!text && !identifier) throw new Error(`${name} is bundled, and has no license.`);
  const heading = [`${name} ${version} (${identifier})`, ARTWORK[name] ?? []].flat().join('\n');
  return `${heading}\n\n${text ?? `It ships no text. See https://spdx.org/licenses/${identifier}.html`}\n`;
}

/** Each of `bundles` has esbuild's `metafile`, and the `absWorkingDir` that its paths start from. */
export function writeLicenses(outDir, bundles) {
  const pageList = join(outDir, 'web/licenses.json');
  const artwork = Object.keys(ARTWORK).map((name) => join(webRoot, 'node_modules', name));
  const all = [
    ...JSON.parse(readFileSync(pageList, 'utf8')),
    ...[...artwork, ...bundles.flatMap(foldersIn)].map(licenseIn),
  ];
  rmSync(pageList);
  const unique = new Map(all.map((entry) => [`${entry.name} ${entry.version}`, entry]));
  const sections = [INTRODUCTION, ...[...unique.values()].map(format).sort()];
  writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), sections.join(`\n${'='.repeat(80)}\n`));
}

// Opens no browser: it reads the built page, and the sources that it was built from.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from '../../scripts/workspace.js';
import { BUILD } from './support/build.ts';
import { patternFaults, scriptFaults, styleFaults } from './support/compatibility.ts';

/** The page works as well without these. */
const REFINEMENTS = [
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  // Paper then has the browser's own margins.
  '@page',
  'cursor',
  'forced-color-adjust',
  'overscroll-behavior',
  'text-size-adjust',
  'text-wrap',
  // The data is of flex boxes. Grids, where we use these, have always had them.
  'align-content: start',
  'align-content: end',
  // The data of this keyword leaves out the prefix, under which we also write it.
  'print-color-adjust: exact',
];

const isRefinement = (fault) => REFINEMENTS.some((name) => `${fault}:`.startsWith(`${name}:`));

function textsIn(folders, pattern) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name)),
  );
  return Object.fromEntries(
    files.map((file) => [relative(root, file), readFileSync(file, 'utf8')]),
  );
}

const built = (pattern) => Object.values(textsIn([join(BUILD, 'web')], pattern)).join('\n');

test('the oldest browsers know every style', () => {
  expect(styleFaults(built(/\.css$/)).filter((name) => !isRefinement(name))).toEqual([]);
});

test('they can make every regular expression, those of libraries too', () => {
  expect(patternFaults(built(/\.js$/))).toEqual([]);
});

test('they have all that our scripts use', () => {
  const packages = readdirSync(join(root, 'packages')).map((name) => `packages/${name}`);
  const folders = ['apps/web', ...packages].map((folder) => join(root, folder, 'src'));
  expect(scriptFaults(textsIn(folders, /\.tsx?$/))).toEqual([]);
});

test('each of these checks finds what is too new', () => {
  const style =
    'a:dir(rtl){width:1cqw;color:color-mix(red,blue);grid-template-rows:subgrid}@container (width>0){}';
  expect(styleFaults(style)).toEqual([
    ':dir',
    'cqw',
    'color-mix()',
    'grid-template-rows: subgrid',
    '@container',
  ]);
  expect(patternFaults('/(?<!a)b/')).toEqual(['lookbehind_assertion']);
  const script = 'a.toSorted(); a.at(0); AbortSignal.timeout(1); requestIdleCallback(a); /a/v;';
  expect(scriptFaults({ 'a.ts': script })).toEqual(
    ['toSorted', 'timeout', 'requestIdleCallback', 'the v flag'].map((name) => `a.ts: ${name}`),
  );
});

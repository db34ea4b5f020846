import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/workspace.js';
import { catalogFaults, readCatalog } from '../compiler/catalogs.js';
import { argumentsOf, pseudoTranslated } from '../compiler/syntax.js';

const english = readCatalog('en');

function sources() {
  const inside = (folder, options) =>
    readdirSync(folder, options).map((name) => join(folder, name));
  return ['apps', 'packages']
    .flatMap((group) => inside(join(root, group)))
    .flatMap((workspace) => inside(join(workspace, 'src'), { recursive: true }))
    .filter((file) => /\.tsx?$/.test(file))
    .concat(join(root, 'apps/web/index.html'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
}

test('every message is used', () => {
  const code = sources();
  // A key may be written with gaps, each of which stands for one of its parts.
  const patterns = [...code.matchAll(/`(\w+\.[^`\s]*\$\{[^`]*)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '[^.]+')}$`),
  );
  const isUsed = (key) =>
    code.includes(`'${key}'`) ||
    code.includes(`{{${key}}}`) ||
    patterns.some((pattern) => pattern.test(key));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

const CARDS = { 'a.b': '{name} has {count, plural, one {# card} other {# cards}}' };
const IN_POLISH = 'one {# kartę} few {# karty} many {# kart} other {# karty}';

test.each([
  [{ 'a.b': `{name} ma {count, plural, ${IN_POLISH}}` }, []],
  [{}, ['pl a.b: the message is missing']],
  [{ 'a.b': '{name}', 'a.c': 'Tak' }, ['pl a.c: English has no such message']],
  [{ 'a.b': '{imie} ma' }, ['pl a.b: there is no argument {imie}', 'pl a.b: {name} is left out']],
  [
    { 'a.b': '{name} ma {count, plural, one {# kartę} many {# kart} other {# karty}}' },
    ['pl a.b: the plural form "few" is missing'],
  ],
  [
    { 'a.b': '{name} ma {count, plural, other {# karty}}' },
    ['one', 'few', 'many'].map((form) => `pl a.b: the plural form "${form}" is missing`),
  ],
])('the translation %j has the faults %j', (catalog, faults) => {
  expect(catalogFaults('pl', catalog, CARDS).sort()).toEqual(faults.sort());
});

test.each([
  ['{name}', '{name, plural, other {#}}', false],
  ['{name}', '{name, select, true {a} other {b}}', false],
  ['{name, select, true {a} other {b}}', '{name, select, yes {a} other {b}}', false],
  ['{name, select, true {a} other {b}}', '{name}', false],
  ['{name, select, x {a} y {b} other {c}}', '{name, select, z {a} other {b}}', false],
  ['{name, select, x {a} y {b} other {c}}', '{name, select, y {a} other {b}}', true],
  ['{name, noun}', '{name}', false],
  ['{name}', '{name, noun}', false],
  ['{name, number}', '{name, select, 1 {a} other {b}}', true],
])('%s may be translated as %s: %s', (inEnglish, translated, isRight) => {
  const faults = catalogFaults('zh', { 'a.b': translated }, { 'a.b': inEnglish });
  expect(faults).toEqual(isRight ? [] : ['zh a.b: {name} is not used as in English']);
});

test('a translation gives its nouns forms of its own, and can ask for no other', () => {
  const inEnglish = { 'a.queen': 'queen', 'a.play': 'Play the {card, noun}.' };
  const queen = '{form, select, biernik {damę} other {dama}}';
  const faultsOf = (play) => catalogFaults('pl', { 'a.queen': queen, 'a.play': play }, inEnglish);
  expect(faultsOf('Zagraj {card, noun, biernik}.')).toEqual([]);
  expect(faultsOf('Zagraj {card, noun, bienik}.')).toEqual([
    'pl a.play: no noun has the form "bienik"',
  ]);
  expect(faultsOf('Zagraj.')).toEqual(['pl a.play: {card} is left out']);
});

test('a message that cannot be parsed is named', () => {
  expect(() => catalogFaults('pl', { 'a.b': '{name' }, CARDS)).toThrow(/^pl a\.b: /);
});

test('each argument has the type that its use calls for', () => {
  const message =
    '{a} {b, number} {c, select, true {} other {}} {d, select, 1 {} other {{d}}} {e, select, x {} other {}}';
  expect(Object.fromEntries(argumentsOf(message))).toEqual({
    a: 'Inserted',
    b: 'number',
    c: 'boolean',
    d: 'number',
    e: "'x' | 'other'",
  });
});

test('the pseudo-language keeps each argument, has no plain letter, and is 40% longer', () => {
  const messages = Object.values(english);
  expect(messages.map(pseudoTranslated).map(argumentsOf)).toEqual(messages.map(argumentsOf));
  const plain = messages.filter((message) => !message.includes('{'));
  const pseudo = plain.map(pseudoTranslated).join('');
  expect(pseudo).not.toMatch(/[a-z]/i);
  expect(pseudo.length / plain.join('').length).toBeGreaterThanOrEqual(1.4);
});

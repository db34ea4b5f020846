// Turns locales/ into compiled/: a module of functions for each language, and their types.
import { mkdirSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { catalogFaults, languageTags, PARTS, partOf, readCatalog } from './catalogs.js';
import { argumentsOf, pseudoTranslated, withInsertions } from './syntax.js';

const COMPILED = new URL('../compiled/', import.meta.url);
/** The tag that browsers and Android keep for accented, lengthened English. */
const PSEUDO = 'en-XA';

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** The library imports a language's plural rule by the language's code, from the module named. */
function pluralRuleOf(tag) {
  // It formats numbers by the rule's name. Cards have Western digits, which not every browser
  // would choose for Arabic.
  const locale = tag === 'ar' ? 'ar-u-nu-latn' : tag;
  const { [locale]: rule } = { [locale]: () => 'other' };
  const cardinals = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  return Object.assign(rule, { cardinals, module: `./${tag}.plural.js` });
}

function pluralModuleOf(tag) {
  const [{ id }] = new MessageFormat(pluralRuleOf(tag)).resolvedOptions().plurals;
  return `import { pluralRule } from '../src/formats.ts';
export const ${id} = pluralRule('${tag}');
`;
}

function moduleOf(tag, catalog, part) {
  const wanted = Object.fromEntries(
    Object.entries(catalog).filter(([key]) => partOf(key) === part),
  );
  const imported = (id) => ({ formatter: () => '', id, module: '../src/formats.ts' });
  const format = new MessageFormat(pluralRuleOf(tag), {
    returnType: 'values',
    customFormatters: { inserted: imported('inserted'), noun: imported('noun') },
  });
  return compileModule(format, mapValues(wanted, withInsertions));
}

/** Spreading so many keys would cost V8 16 MB at start-up. */
const ENGLISH_MODULE = `${PARTS.map((part) => `import ${part} from './en.${part}.js';`).join('\n')}
export default Object.assign({}, ${PARTS.join(', ')});
`;

/** As the language writes it at the head of a list: "Español", not "español". */
function ownName(tag) {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  return first.toLocaleUpperCase(tag) + rest.join('');
}

function typesOf(english, tags) {
  const lines = Object.entries(english).map(([key, message]) => {
    const fields = [...argumentsOf(message)].map(([name, type]) => `${name}: ${type}`);
    return `  '${key}': [${fields.length > 0 ? `values: { ${fields.join('; ')} }` : ''}];`;
  });
  return `export type Noun = (form?: string) => string;
type Nouns = Noun | readonly Noun[];
export interface Arguments<Inserted> {
${lines.join('\n')}
}
export type Catalog = Record<keyof Arguments<never>, (values?: object) => unknown[]>;
export type LanguageTag = ${tags.map((tag) => `'${tag}'`).join(' | ')};
export const LANGUAGE_TAGS: readonly LanguageTag[];
export const LANGUAGES: readonly { readonly tag: LanguageTag; readonly name: string }[];
export const PARTS: readonly [${PARTS.map((part) => `'${part}'`).join(', ')}];
export function loadPart(tag: LanguageTag, part: (typeof PARTS)[number]): Promise<{ default: Partial<Catalog> }>;
`;
}

/** Listed in a language's first part, so that a page downloads only its own language's list. */
function laterPartsOf(tag) {
  const loaders = PARTS.slice(1).map((part) => `  ${part}: () => import('./${tag}.${part}.js'),`);
  return `
export const later = {
${loaders.join('\n')}
};
`;
}

function indexOf(tags) {
  const languages = tags
    .filter((tag) => tag !== PSEUDO)
    .map((tag) => ({ tag, name: ownName(tag) }));
  const loaders = tags.map((tag) => `  '${tag}': () => import('./${tag}.${PARTS[0]}.js'),`);
  return `export const LANGUAGE_TAGS = ${JSON.stringify(tags)};
export const LANGUAGES = ${JSON.stringify(languages)};
export const PARTS = ${JSON.stringify(PARTS)};
const LOADERS = {
${loaders.join('\n')}
};
export async function loadPart(tag, part) {
  const first = await LOADERS[tag]();
  return part === PARTS[0] ? first : first.later[part]();
}
`;
}

export function compileMessages() {
  const catalogs = new Map(languageTags().map((tag) => [tag, readCatalog(tag)]));
  const english = catalogs.get('en');
  const faults = [...catalogs].flatMap(([tag, catalog]) => catalogFaults(tag, catalog, english));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  catalogs.set(PSEUDO, mapValues(english, pseudoTranslated));

  const tags = [...catalogs.keys()];
  const write = (name, text) => writeFileSync(new URL(name, COMPILED), text);
  mkdirSync(COMPILED, { recursive: true });
  for (const [tag, catalog] of catalogs) {
    for (const part of PARTS) {
      const loaders = part === PARTS[0] ? laterPartsOf(tag) : '';
      write(`${tag}.${part}.js`, moduleOf(tag, catalog, part) + loaders);
    }
    write(`${tag}.plural.js`, pluralModuleOf(tag));
  }
  write('en.js', ENGLISH_MODULE);
  write('none.js', 'export default {};\n');
  write(
    'en.d.ts',
    `declare const catalog: import('./index.js').Catalog;\nexport default catalog;\n`,
  );
  write('index.js', indexOf(tags));
  write('index.d.ts', typesOf(english, tags));
}

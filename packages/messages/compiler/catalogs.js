// Reads locales/LANGUAGE/AREA.json, and finds what is wrong with a translation.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { argumentsOf, tokensOf } from './syntax.js';

export const LOCALES = fileURLToPath(new URL('../locales', import.meta.url));

/** What a page can show before anyone has joined. It fetches the other areas with the table. */
const DOOR_AREAS = ['cards', 'door', 'home', 'howToPlay', 'names', 'server', 'troubles', 'ui'];

export function areaOf(key) {
  return key.split('.')[0];
}

export function isAtDoor(key) {
  return DOOR_AREAS.includes(areaOf(key));
}

/** Runs `work`, and says which file or message it was about if it fails. */
function about(subject, work) {
  try {
    return work();
  } catch (error) {
    throw new Error(`${subject}: ${error.message}`);
  }
}

function namesIn(folder) {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

export function languageTags() {
  return namesIn(LOCALES);
}

/** One language's messages, each by the key `area.name`. */
export function readCatalog(tag) {
  const entries = namesIn(join(LOCALES, tag)).flatMap((name) => {
    const file = join(LOCALES, tag, name);
    const messages = about(file, () => JSON.parse(readFileSync(file, 'utf8')));
    return Object.entries(messages).map(([key, text]) => [
      `${basename(name, '.json')}.${key}`,
      text,
    ]);
  });
  return Object.fromEntries(entries);
}

function pluralsOf(message) {
  return tokensOf(message).filter(({ type }) => type === 'plural');
}

/** English has some plurals with only `other`, to hand translators the count. */
function varies({ cases }) {
  return cases.some(({ key }) => !/^(other|=)/.test(key));
}

function missingForms(tag, message, english) {
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const varying = pluralsOf(english)
    .filter(varies)
    .map(({ arg }) => arg);
  return pluralsOf(message)
    .filter((plural) => varies(plural) || varying.includes(plural.arg))
    .flatMap(({ cases }) =>
      pluralCategories.filter((form) => !cases.some(({ key }) => key === form)),
    );
}

function messageFaults(tag, message, english) {
  const given = argumentsOf(english);
  const used = argumentsOf(message);
  const unknown = [...used.keys()].filter((name) => !given.has(name));
  const dropped = [...given].filter(([name, type]) => type === 'Inserted' && !used.has(name));
  return [
    ...unknown.map((name) => `there is no argument {${name}}`),
    ...dropped.map(([name]) => `{${name}} is left out`),
    ...missingForms(tag, message, english).map((form) => `the plural form "${form}" is missing`),
  ];
}

/** One line for each message that is missing, left over or at odds with the English one. */
export function catalogFaults(tag, catalog, english) {
  return Object.keys({ ...english, ...catalog }).flatMap((key) => {
    const subject = `${tag} ${key}`;
    if (!(key in english)) return `${subject}: English has no such message`;
    if (!catalog[key]) return `${subject}: the message is missing`;
    const faults = about(subject, () => messageFaults(tag, catalog[key], english[key]));
    return faults.map((fault) => `${subject}: ${fault}`);
  });
}

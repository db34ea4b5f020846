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

function messageFaults(tag, message, english) {
  const given = argumentsOf(english);
  const unknown = [...argumentsOf(message).keys()].filter((name) => !given.has(name));
  const used = argumentsOf(message);
  const dropped = [...given].filter(([name, type]) => type === 'Inserted' && !used.has(name));
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  // A plural with only `other` does not vary. English has such ones, to give translators the count.
  const lacking = tokensOf(message)
    .filter(
      ({ type, cases }) => type === 'plural' && cases.some(({ key }) => !/^(other|=)/.test(key)),
    )
    .flatMap(({ cases }) =>
      pluralCategories.filter((form) => !cases.some(({ key }) => key === form)),
    );
  return [
    ...unknown.map((name) => `there is no argument {${name}}`),
    ...dropped.map(([name]) => `{${name}} is left out`),
    ...lacking.map((form) => `the plural form "${form}" is missing`),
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

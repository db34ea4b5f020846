// Reads locales/LANGUAGE/AREA.json, and finds what is wrong with a translation.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { argumentsOf, formsGiven, formsWanted, tokensOf } from './syntax.js';

export const LOCALES = fileURLToPath(new URL('../locales', import.meta.url));

/** A page fetches a language in these parts, in this order, as it needs them. */
export const PARTS = ['door', 'home', 'table', 'lobby', 'whole'];

/** Each part's areas, and the `area.group`s that go apart from their area. */
const CONTENTS = {
  // What an invite can show before anyone has joined.
  door: ['cards', 'door', 'names', 'server', 'troubles', 'ui'],
  home: ['home'],
  // With every area that is not listed.
  table: [
    'lobby.partners',
    'lobby.problem',
    'lobby.standing',
    'lobby.takeSeat',
    'menu.review',
    'menu.standBy',
    'menu.title',
    'rules.rank',
    'rules.value',
  ],
  // The side panel waits for this too.
  lobby: [
    'invite',
    'lobby',
    'menu.home',
    'people.dealIn',
    'people.endLinks',
    'people.guest',
    'people.handOver',
    'people.remove',
    'people.vouch',
    'results.sheet',
    'rules',
    'settings.tempo',
  ],
  // What only screens that load on demand show.
  whole: [
    'byName',
    'challenge',
    'coach',
    'daily',
    'detours',
    'gameNight',
    'helpMe',
    'howToPlay',
    'lesson',
    'local',
    'menu',
    'person',
    'print',
    'push',
    'records',
    'results.change',
    'results.downloadGame',
    'results.downloadRound',
    'results.intoPot',
    'results.noChange',
    'results.note',
    'results.paid',
    'results.potLeft',
    'review',
    'seasons',
    'settings',
    'slow',
  ],
};

/** The first part that has a message. */
export function partOf(key) {
  const [area, group] = key.split('.');
  const partWith = (name) => PARTS.find((part) => CONTENTS[part].includes(name));
  return partWith(`${area}.${group}`) ?? partWith(area) ?? 'table';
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
  const tags = namesIn(LOCALES);
  for (const tag of tags) {
    const [known] = about(tag, () => Intl.PluralRules.supportedLocalesOf(tag));
    if (known !== tag) throw new Error(`${tag}: name the folder by a language tag, as in pt-BR`);
  }
  return tags;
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

/** A name cannot be counted, and a `select` has no cases but those that the code gives it. */
function fits(used, given) {
  if (used === given) return true;
  if (used === 'Inserted') return given === 'number';
  const isChoice = (type) => type.startsWith("'");
  const cases = (type) => type.split(' | ');
  const isGiven = (one) => one === "'other'" || (isChoice(given) && cases(given).includes(one));
  return isChoice(used) && cases(used).every(isGiven);
}

function messageFaults(tag, message, english, forms) {
  const given = argumentsOf(english);
  const used = argumentsOf(message);
  const unknown = [...used.keys()].filter((name) => !given.has(name));
  const isText = (type) => type === 'Inserted' || type === 'Nouns';
  const dropped = [...given].filter(([name, type]) => isText(type) && !used.has(name));
  const mistyped = [...used].filter(
    ([name, type]) => given.has(name) && !fits(type, given.get(name)),
  );
  return [
    ...mistyped.map(([name]) => `{${name}} is not used as in English`),
    ...unknown.map((name) => `there is no argument {${name}}`),
    ...dropped.map(([name]) => `{${name}} is left out`),
    ...formsWanted(message)
      .filter((form) => !forms.includes(form))
      .map((form) => `no noun has the form "${form}"`),
    ...missingForms(tag, message, english).map((form) => `the plural form "${form}" is missing`),
  ];
}

/** One line for each message that is missing, left over or at odds with the English one. */
export function catalogFaults(tag, catalog, english) {
  const forms = Object.entries(catalog).flatMap(([key, message]) =>
    about(`${tag} ${key}`, () => formsGiven(message)),
  );
  return Object.keys({ ...english, ...catalog }).flatMap((key) => {
    const subject = `${tag} ${key}`;
    if (!(key in english)) return `${subject}: English has no such message`;
    if (!catalog[key]) return `${subject}: the message is missing`;
    const faults = about(subject, () => messageFaults(tag, catalog[key], english[key], forms));
    return faults.map((fault) => `${subject}: ${fault}`);
  });
}

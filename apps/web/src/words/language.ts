// Which language the page is in, and how much of it has been fetched.
import {
  bestLanguage,
  currentLanguage,
  type LanguagePart,
  type LanguageTag,
  loadLanguage,
  PARTS,
  setLanguage,
} from '@kings-corner/messages';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';

/** Apart from the other preferences, since it is read before the rest of the script has arrived. */
const chosen = stored('localStorage', 'language', v.string(), '');

let wanted: { readonly tag: LanguageTag; readonly part: LanguagePart } = {
  tag: bestLanguage([chosen.read(), ...navigator.languages]),
  part: 'door',
};

let isChosen = chosen.read() !== '';

const watchers = new Set<() => void>();

async function showWanted(): Promise<void> {
  const asked = wanted;
  const language = await loadLanguage(asked.tag, asked.part);
  if (asked !== wanted) return showWanted();
  setLanguage(language);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  for (const watcher of watchers) watcher();
}

/** Resolves when `t` has that part of the language. */
export function needMessages(part: LanguagePart): Promise<void> {
  if (PARTS.indexOf(part) > PARTS.indexOf(wanted.part)) wanted = { ...wanted, part };
  return showWanted();
}

/** False if it could not be fetched. The page then stays as it is. */
export async function chooseLanguage(tag: LanguageTag): Promise<boolean> {
  wanted = { ...wanted, tag };
  isChosen = true;
  try {
    await showWanted();
    chosen.write(tag);
    return true;
  } catch {
    wanted = { ...wanted, tag: currentLanguage().tag };
    return false;
  }
}

/** False while the page follows the browser. */
export function isLanguageChosen(): boolean {
  return isChosen;
}

export function watchLanguage(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** In the page's language, and by the customs of the reader's region if the browser names one. */
export function dateText(time: number | string, options?: Intl.DateTimeFormatOptions): string {
  const { tag } = currentLanguage();
  const regional = navigator.languages.find((one) => one.startsWith(`${tag}-`));
  const withCardDigits = { ...options, numberingSystem: 'latn' };
  return new Intl.DateTimeFormat(regional ?? tag, withCardDigits).format(new Date(time));
}

// Which language the page is in, and how much of it has been fetched.
import {
  currentLanguage,
  type Language,
  type LanguagePart,
  type LanguageTag,
  loadLanguage,
  PARTS,
  parseTags,
  setLanguage,
} from '@kings-corner/messages';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';

const chosen = stored('localStorage', 'language', v.string(), '');

interface Wanted {
  readonly tag: LanguageTag;
  readonly part: LanguagePart;
}

let wanted: Wanted = { tag: 'en', part: 'door' };

/** The last part of what is shown, as an index of `PARTS`. */
let shownUpTo = -1;

let latestChoice: LanguageTag | null = null;

const watchers = new Set<() => void>();

function show(language: Language, part: LanguagePart): void {
  shownUpTo = PARTS.indexOf(part);
  setLanguage(language);
  for (const watcher of watchers) watcher();
}

/** Sets the language that `needMessages` will fetch. */
export function startLanguage(tag: LanguageTag): void {
  wanted = { tag, part: 'door' };
  shownUpTo = -1;
}

/** Resolves when `t` has that part of the language, whatever becomes of later parts. */
export async function needMessages(part: LanguagePart): Promise<void> {
  if (PARTS.indexOf(part) > PARTS.indexOf(wanted.part)) wanted = { ...wanted, part };
  const { tag } = wanted;
  const language = await loadLanguage(tag, part);
  if (tag !== wanted.tag) return needMessages(part);
  if (PARTS.indexOf(part) > shownUpTo) show(language, part);
}

/** False if it could not be fetched. Nothing changes until it has been. */
export async function chooseLanguage(tag: LanguageTag): Promise<boolean> {
  const { part } = wanted;
  latestChoice = tag;
  const language = await loadLanguage(tag, part).catch(() => null);
  if (!language || tag !== latestChoice) return language !== null;
  if (part !== wanted.part) return chooseLanguage(tag);
  wanted = { tag, part };
  chosen.write(tag);
  show(language, part);
  return true;
}

/** The tag that was last chosen in any tab, or '' while the page follows the browser. */
export function chosenLanguage(): string {
  return chosen.read();
}

export function watchLanguage(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** In the page's language, and by the customs of the reader's region if the browser names one. */
export function dateText(time: number | string, options?: Intl.DateTimeFormatOptions): string {
  const { tag } = currentLanguage();
  const regional = parseTags(navigator.languages).find((one) => one.startsWith(`${tag}-`));
  const withCardDigits = { ...options, numberingSystem: 'latn' };
  return new Intl.DateTimeFormat(regional ?? tag, withCardDigits).format(new Date(time));
}

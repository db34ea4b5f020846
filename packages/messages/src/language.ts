import firstCatalog from '#first-catalog';
import {
  type Arguments,
  type Catalog,
  LANGUAGE_TAGS,
  type LanguageTag,
  loadPart,
  type Noun,
  PARTS,
} from '../compiled/index.js';
import { directionOf, listIn, sentenceGap } from './formats.ts';

/** How much of a language there is. Each part holds the ones before it. */
export type LanguagePart = (typeof PARTS)[number];

export type MessageKey = keyof Catalog;

/** What a plain `{argument}` takes: a name or other text, or several to be listed. */
type Text = string | readonly string[];

/** What follows a message's key: its values, or nothing. `Element` may also stand for text. */
export type MessageValues<Key extends MessageKey, Element = never> = Arguments<Text | Element>[Key];

/** The keys of the messages that take no values. */
export type PlainKey = {
  [Key in MessageKey]: MessageValues<Key> extends [] ? Key : never;
}[MessageKey];

export interface Language {
  readonly tag: LanguageTag;
  readonly direction: 'ltr' | 'rtl';
  t<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): string;
  /** The message in pieces, with each element among its values left whole. */
  parts<Key extends MessageKey>(key: Key, ...values: MessageValues<Key, object>): unknown[];
  /** A message that goes inside another, which may want it in another case or with an article. */
  nounOf<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): Noun;
  /** As in "Ann, Bo and Cy", for a list that stands outside any message. */
  listed(items: readonly string[]): string;
  /** Whole sentences, one after another, less those that are `false`. */
  paragraph(...sentences: (string | false)[]): string;
}

function languageOf(tag: LanguageTag, catalog: Catalog): Language {
  const parts = (key: MessageKey, values?: object): unknown[] =>
    catalog[key](values).flat(Number.POSITIVE_INFINITY);
  return {
    tag,
    direction: directionOf(tag),
    t: (key, ...[values]) => parts(key, values).join(''),
    parts: (key, ...[values]) => parts(key, values),
    nounOf:
      (key, ...[values]) =>
      (form) =>
        parts(key, { ...values, form }).join(''),
    listed: (items) => listIn(tag, items),
    paragraph: (...sentences) => sentences.filter(Boolean).join(sentenceGap(tag)),
  };
}

/** A page asks for no more than its screen needs, so that it arrives sooner. */
export async function loadLanguage(
  tag: LanguageTag,
  part: LanguagePart = 'whole',
): Promise<Language> {
  const parts = PARTS.slice(0, PARTS.indexOf(part) + 1);
  const modules = await Promise.all(parts.map((one) => loadPart(tag, one)));
  return languageOf(tag, Object.assign({}, ...modules.map((module) => module.default)));
}

/** Well-formed tags. A system may write `pt_BR.UTF-8`, `en-US@posix` or `C`, which Intl refuses. */
export function parseTags(written: readonly string[]): string[] {
  return written.flatMap((one) => {
    try {
      return Intl.getCanonicalLocales(
        one
          .trim()
          .replace(/[.@].*/, '')
          .replaceAll('_', '-'),
      );
    } catch {
      return [];
    }
  });
}

/** The first of a person's languages that we have, by its whole tag or else by its first part. */
export function bestLanguage(wanted: readonly string[]): LanguageTag {
  const base = (tag: string): string | undefined => tag.split('-')[0];
  const matches = parseTags(wanted).flatMap((one) => [
    ...LANGUAGE_TAGS.filter((tag) => tag === one),
    ...LANGUAGE_TAGS.filter((tag) => base(tag) === base(one)),
  ]);
  return matches[0] ?? 'en';
}

// Under Node this is English. A page starts with no messages, so that it downloads only its own.
let current = languageOf('en', firstCatalog);

export function currentLanguage(): Language {
  return current;
}

/** For a page, which has one reader. A server keeps English, and calls a loaded language's `t`. */
export function setLanguage(language: Language): void {
  current = language;
}

// These are the current language's own.

export function t<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): string {
  return current.t(key, ...values);
}

export function nounOf<Key extends MessageKey>(key: Key, ...values: MessageValues<Key>): Noun {
  return current.nounOf(key, ...values);
}

export function listed(items: readonly string[]): string {
  return current.listed(items);
}

export function paragraph(...sentences: (string | false)[]): string {
  return current.paragraph(...sentences);
}

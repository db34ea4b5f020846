// How a name, a noun, a list or a count goes into a sentence. The compiled messages call on this.
import type { Noun } from '../compiled/index.js';

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const RIGHT_TO_LEFT_LANGUAGE = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

const listFormats = new Map<string, Intl.ListFormat>();

export function directionOf(tag: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_LANGUAGE.test(tag) ? 'rtl' : 'ltr';
}

/** Not every script puts a space between sentences. */
export function sentenceGap(tag: string): string {
  return /^(ja|zh)\b/.test(tag) ? '' : ' ';
}

/** Keeps a name from reordering the words around it. Where all runs left to right, none can. */
function isolated(text: string, tag: string): string {
  return directionOf(tag) === 'rtl' || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Made on first use, because the first one takes a slow phone a tenth of a second. */
function listFormat(tag: string): Intl.ListFormat {
  // Our English has no comma before "and", which is how Intl writes British lists.
  const format = listFormats.get(tag) ?? new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag);
  listFormats.set(tag, format);
  return format;
}

export function listIn(tag: string, items: readonly string[]): string {
  const texts = items.map((item) => isolated(item, tag));
  return texts.length < 2 ? texts.join() : listFormat(tag).format(texts);
}

/** Text is isolated, an array becomes a list, and an element is left as it is. */
export function inserted(value: unknown, tag: string): unknown {
  if (typeof value === 'string') return isolated(value, tag);
  return Array.isArray(value) ? listIn(tag, value) : value;
}

/** `{card, noun, accusative}`: the message asks for a form, and the noun's own message has it. */
export function noun(value: Noun | readonly Noun[], tag: string, form?: string): string {
  const texts = [value].flat().map((one) => one(form));
  return texts.length < 2 ? texts.join() : listFormat(tag).format(texts);
}

export function pluralRule(tag: string): (count: number) => Intl.LDMLPluralRule {
  let rules: Intl.PluralRules | undefined;
  return (count) => {
    rules ??= new Intl.PluralRules(tag);
    return rules.select(count);
  };
}

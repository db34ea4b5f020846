// Reads a table's code or link as people send it: retyped, escaped, or inside a chat message.
import { CODE_LENGTH, CODE_SIGN } from './codes.ts';

/** With the minus sign, and the long vowel that a Japanese keyboard gives for a hyphen. */
const DASHES = /[\p{Pd}\u2212\u30FC]/gu;
const GAP = '[\\s\\p{P}]*';
const SPELLED = `${CODE_SIGN}(?:${GAP}${CODE_SIGN}){${CODE_LENGTH - 1}}`;
const HALF = `${CODE_SIGN}{${CODE_LENGTH / 2}}`;

/** A word may run on from it, since an address bar drops line breaks. More signs are a typo. */
const IN_LINK = new RegExp(`/t/${GAP}(${SPELLED})(?!${CODE_SIGN}+\\b)`, 'iu');
const AS_SHOWN = new RegExp(`\\b${HALF}-?${HALF}\\b`, 'giu');
const AS_TYPED = new RegExp(`\\b${SPELLED}\\b`, 'giu');
/** A host, a query and a secret may look like a code by chance. */
const NEVER_CODES = /\/\/[^\s/]+|[?&#]\w+=\S*/g;
const PRIVATE_PART = /#(me|owner)=([\w-]{22,128})/i;

export interface TableLink {
  readonly code: string;
  /** The server's home page, ending in a slash, if the code came after its address. */
  readonly site: string | null;
  /** What makes it a seat link or an owner link, from the `#` on, or else ''. */
  readonly hash: string;
}

function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** Escapes, full-width letters and Arabic digits become plain, and what cannot be seen goes. */
function plain(text: string): string {
  return text
    .replace(/(?:%[\da-f]{2})+/gi, unescaped)
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(DASHES, '-');
}

function tidyCode(spelled: string): string {
  return spelled.replace(/[\s\p{P}]/gu, '').toUpperCase();
}

function codeAmongWords(text: string): string | null {
  // To `\b` an underscore is a letter, and to a chat app it is emphasis.
  const words = text.replace(NEVER_CODES, ' ').replaceAll('_', ' ');
  const codes = [AS_SHOWN, AS_TYPED].flatMap((form) => words.match(form) ?? []).map(tidyCode);
  // Digits alone are more often a date or a phone number.
  return codes.find((code) => /\D/.test(code)) ?? codes[0] ?? null;
}

export function beginsWithCode(text: string): boolean {
  return plain(`/t/${text}`).search(IN_LINK) === 0;
}

/** The code of the first link in a text, or else one that stands among its words. */
export function parseCode(text: string): string | null {
  const whole = plain(text);
  const linked = IN_LINK.exec(whole)?.[1];
  return linked ? tidyCode(linked) : codeAmongWords(whole);
}

/** The secret of a seat link (`me`) or an owner link. */
export function parsePrivatePart(text: string): { kind: string; secret: string } | null {
  const [, kind, secret] = PRIVATE_PART.exec(plain(text)) ?? [];
  return kind && secret ? { kind: kind.toLowerCase(), secret } : null;
}

/** Takes only the address and the secret that touch the code, since a message may hold others. */
export function parseLink(text: string): TableLink | null {
  const code = parseCode(text);
  if (!code) return null;
  const whole = plain(text);
  const spelled = [...code].join(GAP);
  const address = 'https?://[^\\s/]+(?:/[^\\s/?#]+)*?';
  const site = new RegExp(`(${address})(?:/t)?[\\s/]+${spelled}`, 'iu').exec(whole)?.[1];
  const tail = new RegExp(`${spelled}[^\\s#]*#\\S*`, 'iu').exec(whole)?.[0] ?? '';
  const part = parsePrivatePart(tail);
  return { code, site: site ? `${site}/` : null, hash: part ? `#${part.kind}=${part.secret}` : '' };
}

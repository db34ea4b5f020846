import { pick, type Random, range } from '@kings-corner/rules';

/** No vowels, so no words; nothing that looks or sounds like another sign in the list. */
const ALPHABET = [...'CFHJKLMQRWXY2346789'];
const LENGTH = 8;
const ROUTE_LENGTH = 2;
const CODE = new RegExp(`^[${ALPHABET.join('')}]{${LENGTH}}$`);
/** With the minus sign, and the long vowel that a Japanese keyboard gives for a hyphen. */
const DASHES = /[\p{Pd}\u2212\u30FC]/gu;

/** It begins with `route`, if that is one. */
export function newCode(random: Random, route = ''): string {
  const code = range(LENGTH)
    .map(() => pick(ALPHABET, random))
    .join('');
  const routed = route + code.slice(ROUTE_LENGTH);
  return CODE.test(routed) ? routed : code;
}

/**
 * What a connection tells a load balancer, so that one process gets all of a table. It is only the
 * start of the code, so a creator can choose it before there is a code, and no proxy's log holds a key.
 */
export function routeOf(code: string): string {
  return code.slice(0, ROUTE_LENGTH);
}

/** Full-width letters and Arabic digits become plain ones, and what cannot be seen goes. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** A link escapes whatever is not plain. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('%20', ''));
  } catch {
    return text;
  }
}

/** Reads a code as people type it, or out of a pasted link. */
export function parseCode(text: string): string | null {
  const whole = plain(unescaped(text)).replace(DASHES, '-');
  const typed = /.*\/t\/([a-z\d-]+)/is.exec(whole)?.[1] ?? whole;
  const code = typed.replace(/[\s\p{P}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** In two halves, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}

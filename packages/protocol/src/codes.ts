import { pick, type Random, range } from '@kings-corner/rules';

/** No vowels, so no words; nothing that looks or sounds like another sign in the list. */
const ALPHABET = [...'CFHJKLMQRWXY2346789'];
const LENGTH = 8;
const CODE = new RegExp(`^[${ALPHABET.join('')}]{${LENGTH}}$`);

export function newCode(random: Random): string {
  return range(LENGTH)
    .map(() => pick(ALPHABET, random))
    .join('');
}

/** Reads a code as people type it, or out of a pasted link. */
export function parseCode(text: string): string | null {
  const typed = /.*\/t\/([a-z\d-]+)/is.exec(text)?.[1] ?? text;
  const code = typed.replace(/[\s\p{P}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** In two halves, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}

import { pick, type Random, range } from '@kings-corner/rules';

/** No vowels, so no words; nothing that looks or sounds like another sign in the list. */
const ALPHABET = [...'CFHJKLMQRWXY2346789'];
export const CODE_LENGTH = 8;
const ROUTE_LENGTH = 2;
/** One sign of a code, for a regular expression. */
export const CODE_SIGN = `[${ALPHABET.join('')}]`;
const CODE = new RegExp(`^${CODE_SIGN}{${CODE_LENGTH}}$`);

/** It begins with `route`, if that is one. */
export function newCode(random: Random, route = ''): string {
  const code = range(CODE_LENGTH)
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

/** In two halves, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

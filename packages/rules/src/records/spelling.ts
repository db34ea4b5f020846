// Finds the known word that someone meant to type.

/** The same in any case or width, and however its parts are joined, as in `must_play`. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Alike but for one letter that is added, dropped or changed, or two that are swapped. */
export function isOneTypoApart(one: string, other: string): boolean {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start += 1;
  const [rest, otherRest] = [one.slice(start), other.slice(start)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return (
    [rest.slice(1), swapped].includes(otherRest) ||
    [rest, rest.slice(1)].includes(otherRest.slice(1))
  );
}

export function wordFor(typed: string, words: readonly string[]): string | undefined {
  const folded = fold(typed);
  return words.find((word) => fold(word) === folded);
}

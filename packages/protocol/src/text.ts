/** Control characters, halves of surrogate pairs, and marks that turn the text around them. */
const UNWANTED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
/**
 * What draws nothing: spaces and format characters, the symbols whose glyph is a blank, and code
 * points with no glyph. Those reserved for emoji count as visible, since phones get them first.
 */
const INVISIBLE =
  /[\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\p{Co}\u2800\u303F\uFFFC\u{13441}\u{13442}\u{1D159}]|(?!\p{Extended_Pictographic})\p{Cn}/gu;
/**
 * A tower of marks would cover other lines. Four is plenty of the accents that all scripts share,
 * but Burmese and Tibetan spell a syllable with many more marks of their own.
 */
const STACKED_ACCENTS = /((?:\p{Cf}*(?=\p{sc=Zinh})\p{M}){4})(?:\p{Cf}*(?=\p{sc=Zinh})\p{M})+/gu;
const STACKED_MARKS = /((?:\p{Cf}*\p{M}){12})(?:\p{Cf}*\p{M})+/gu;

/** One line of someone's text, as it is stored and shown. */
export function tidyText(text: string): string {
  return text
    .replace(/\s+/gu, ' ')
    .replace(UNWANTED, '')
    .replace(/ {2,}/g, ' ')
    .normalize('NFC')
    .replace(STACKED_ACCENTS, '$1')
    .replace(STACKED_MARKS, '$1')
    .trim();
}

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as people see them, which is how its length is counted. */
export function charactersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function isVisible(text: string): boolean {
  return /\P{M}/u.test(text.replace(INVISIBLE, ''));
}

/** Equal for names that a reader could not tell apart by more than case or spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

/** Control characters, halves of surrogate pairs, and marks that turn the text around them. */
const UNWANTED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Z}\p{Cf}\u2800]/gu;
/** No script needs more marks on one letter; a tower of them would cover other lines. */
const STACKED_MARKS = /(\p{M}(?:\p{Cf}*\p{M}){3})(?:\p{Cf}*\p{M})+/gu;

/** One line of someone's text, as it is stored and shown. */
export function tidyText(text: string): string {
  return text
    .replace(/\s+/gu, ' ')
    .replace(UNWANTED, '')
    .replace(/ {2,}/g, ' ')
    .normalize('NFC')
    .replace(STACKED_MARKS, '$1')
    .trim();
}

export function isVisible(text: string): boolean {
  return /\P{M}/u.test(text.replace(INVISIBLE, ''));
}

/** Equal for names that a reader could not tell apart by more than case or spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

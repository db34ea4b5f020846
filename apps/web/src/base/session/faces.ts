// All are in Unicode 13 or earlier, which iOS 15 draws.

/** Each takes a skin tone after its first character. */
export const PEOPLE = [
  '👵',
  '👴',
  '🧓',
  '👩',
  '👨',
  '🧑',
  '👧',
  '👦',
  '🧒',
  '🧔',
  '🧕',
  '👳',
  '👱‍♀️',
  '👱‍♂️',
  '👩‍🦰',
  '👨‍🦰',
  '👩‍🦱',
  '👨‍🦱',
  '👩‍🦳',
  '👨‍🦳',
  '👨‍🦲',
  '👸',
  '🤴',
  '🧙',
];

export const SKIN_TONES = ['', '🏻', '🏼', '🏽', '🏾', '🏿'];

export function withSkinTone(face: string, tone: string): string {
  const [first, ...rest] = face;
  return [first, tone, ...rest].join('');
}

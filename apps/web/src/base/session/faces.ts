// All are in Unicode 13 or earlier, which iOS 15 draws.

/** One of these is offered at first, since a guess at a human face would often be wrong. */
export const ANIMALS = [...'🦊🐻🐼🐨🐯🦁🐸🦒🐧🐰🐶🦓🐘🐷🐬🦄🐙🐳🐥🐹🦋🐝🐲🦔'];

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

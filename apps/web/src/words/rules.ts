import { t } from '@kings-corner/messages';
import { MAX_ROUNDS, type Preset, type Rules } from '@kings-corner/rules';

export const PRESET_WORDS: Record<Preset, { readonly name: string; readonly about: string }> = {
  classic: {
    name: 'Classic',
    about: 'Play what you like, then draw. Each card left costs a point, a king ten.',
  },
  family: {
    name: 'Family',
    about: 'Draw first, play all you can, and slip cards under piles. Cards cost their face value.',
  },
  chips: { name: 'Chips', about: 'Pay a chip when you cannot play. Go out to take the pot.' },
  pool: { name: 'Pool', about: 'A gentler game for chips, with a prize for completing a corner.' },
};

export const CARD_VALUE_WORDS: Record<Rules['cardValues'], string> = {
  kingsTen: 'Kings 10, all others 1',
  faceValue: 'Face value: aces 1, pictures 10',
  aces25: 'Face value, but aces 25',
  aces50: 'Aces 50, 2 to 9 count 5, the rest 10',
};

/** A few words for the score line. */
export function goal({ scoring, rounds, target }: Rules, round: number): string {
  const isChips = scoring === 'chips';
  if (rounds === null) return t('rules.goal.score', { isChips, target });
  if (rounds === 1) return t('rules.goal.oneRound', { isChips });
  if (rounds === round) return t('rules.goal.lastRound', { isChips });
  return t('rules.goal.round', { isChips, round, rounds });
}

export function gameEnd({ scoring, rounds, target }: Rules): string {
  const isChips = scoring === 'chips';
  if (rounds === 1) return t('rules.end.oneRound');
  if (rounds === null || rounds === MAX_ROUNDS) return t('rules.end.score', { isChips, target });
  return t('rules.end.rounds', { isChips, target, rounds });
}

import { MAX_ROUNDS, type Preset, type Rules } from '@kings-corner/rules';
import { counted } from './grammar.ts';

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
export function goal(rules: Rules, round: number): string {
  const best = rules.scoring === 'chips' ? 'most chips wins' : 'lowest wins';
  if (rules.rounds === 1) return `one round, ${best}`;
  if (rules.rounds === round) return `last round, ${best}`;
  if (rules.rounds !== null) return `round ${round} of ${rules.rounds}, ${best}`;
  return rules.scoring === 'chips' ? best : `to ${rules.target}, ${best}`;
}

export function gameEnd(rules: Rules): string {
  const byScore =
    rules.scoring === 'chips' ? 'someone runs out of chips' : `a score reaches ${rules.target}`;
  if (rules.rounds === 1) return 'The game is one round.';
  if (rules.rounds === null || rules.rounds === MAX_ROUNDS) return `The game ends when ${byScore}.`;
  return `The game ends after ${counted(rules.rounds, 'round')}, or sooner if ${byScore}.`;
}

import type { PlayPart } from '@kings-corner/protocol';
import {
  END,
  formatAction,
  legalMoves,
  mapPlaces,
  parseCard,
  parseFace,
  resolveRules,
} from '@kings-corner/rules';

export const SEATS = 4;
/** @public The rivals, which are outside the workspace, play by these too. */
export const RULES = resolveRules({ preset: 'classic' }, SEATS);

/** What a seat needs to know to move, which every server under test sends in this form. */
export type Sight = Pick<PlayPart, 'turn' | 'piles' | 'hand'>;

function parseWords<Item>(text: string, parse: (word: string) => Item | null): Item[] {
  return text
    .split(' ')
    .map(parse)
    .filter((item) => item !== null);
}

/** Plays whatever it can and then ends the turn, which is cheap and always finishes a round. */
export function chooseAction({ piles, hand }: Sight): string {
  const layout = mapPlaces((place) => parseWords(piles[place], parseFace));
  const [move = END] = legalMoves({ rules: RULES, layout, hand: parseWords(hand, parseCard) });
  return formatAction(move);
}

import { type Action, END, UNDO } from './actions.ts';
import { type Card, DECLARED_JOKERS, type Face, NATURALS, pack } from './cards.ts';
import { type Layout, mapPlaces, PLACES, type Place } from './layout.ts';
import type { Move } from './moves.ts';
import type { SeenTurn } from './view.ts';

/** Finds a word as a person might type it: in any case, and with `10` for `T`. */
function parserOf<Word extends string>(words: readonly Word[]): (text: string) => Word | null {
  const byCapitals = new Map(words.map((word) => [word.toUpperCase(), word]));
  return (text) => byCapitals.get(text.toUpperCase().replace('10', 'T')) ?? null;
}

export const parseCard: (text: string) => Card | null = parserOf(pack(true));
export const parseFace: (text: string) => Face | null = parserOf([...NATURALS, ...DECLARED_JOKERS]);
export const parsePlace: (text: string) => Place | null = parserOf(PLACES);

export function parseAction(text: string): Action | null {
  const word = text.toLowerCase();
  if (word === 'end') return END;
  if (word === 'undo') return UNDO;
  const [, source = '', arrow, target = ''] = /^([^<>]+)([<>])([^<>]+)$/.exec(text) ?? [];
  const to = parsePlace(target);
  if (!to) return null;
  const face = parseFace(source);
  if (face) return { kind: arrow === '>' ? 'play' : 'slip', face, to };
  const from = parsePlace(source);
  return from && arrow === '>' ? { kind: 'pile', from, to } : null;
}

/** All that the notation can say, legal or not. */
export function everyAction(): Action[] {
  const faces = [...NATURALS, ...DECLARED_JOKERS];
  const moves = PLACES.flatMap((to): Action[] => [
    ...faces.map((face): Action => ({ kind: 'play', face, to })),
    ...faces.map((face): Action => ({ kind: 'slip', face, to })),
    ...PLACES.map((from): Action => ({ kind: 'pile', from, to })),
  ]);
  return [...moves, UNDO, END];
}

export function formatAction(action: Action): string {
  switch (action.kind) {
    case 'play':
      return `${action.face}>${action.to}`;
    case 'slip':
      return `${action.face}<${action.to}`;
    case 'pile':
      return `${action.from}>${action.to}`;
    default:
      return action.kind;
  }
}

/** The items of a list, which spaces or commas separate. */
export function splitList(text: string): string[] {
  return text
    .normalize('NFKC')
    .split(/[\s,]+/)
    .filter((item) => item !== '');
}

export function formatCards(cards: readonly (Card | Face)[]): string {
  return cards.join(' ');
}

export function formatLayout(layout: Layout): Record<Place, string> {
  return mapPlaces((place) => formatCards(layout[place]));
}

const DRAW = '+';
const UNSEEN = '?';

/** A turn's moves and then its draws, as in `N>NE 8C>N +5S`. An unseen draw is `+?`. */
export function formatTurn({ moves, drawn }: SeenTurn): string {
  const words = moves.map(formatAction);
  for (const card of drawn) words.push(DRAW + (card ?? UNSEEN));
  return words.join(' ');
}

function isMove(action: Action | null): action is Move {
  return action !== null && 'to' in action;
}

export function parseTurn(text: string): SeenTurn {
  const words = splitList(text);
  return {
    moves: words.map(parseAction).filter(isMove),
    drawn: words.filter((word) => word.startsWith(DRAW)).map((word) => parseCard(word.slice(1))),
  };
}

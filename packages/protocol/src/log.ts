import {
  type Action,
  formatAction,
  type Move,
  parseAction,
  parseCard,
  type SeenTurn,
  splitList,
} from '@kings-corner/rules';

const DRAW = '+';
const UNSEEN = '?';

/** A turn's moves and then its draws, as in `N>NE 8C>N +5S`. An unseen draw is `+?`. */
export function formatTurn({ moves, drawn }: SeenTurn): string {
  return [...moves.map(formatAction), ...drawn.map((card) => DRAW + (card ?? UNSEEN))].join(' ');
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

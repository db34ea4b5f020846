import {
  type Action,
  cardOf,
  compulsoryMoves,
  isKing,
  legalMoves,
  type Move,
  SIDES,
  seededRandom,
  type View,
} from '@kings-corner/rules';
import { normalChoice } from './normal.ts';
import { asTurn, lineOf } from './turn.ts';

/** How often in a hundred turns a beginner fails to look at a given side pile, or card. */
const PILE_OVERLOOKED = 40;
const CARD_OVERLOOKED = 8;

/** Plays as Normal does, but overlooks some piles and cards for the whole turn. */
export function planEasyTurn(view: View, seed: number): Action[] {
  const random = seededRandom(seed);
  const piles = new Set<string>(SIDES.filter(() => random(100) < PILE_OVERLOOKED));
  const cards = new Set(view.hand.filter((card) => !isKing(card) && random(100) < CARD_OVERLOOKED));
  const line = lineOf(view, (now) => {
    // Nobody overlooks their last card.
    const isNoticed = (move: Move): boolean =>
      move.kind === 'pile'
        ? !piles.has(move.from)
        : now.hand.length === 1 || !cards.has(cardOf(move.face));
    return normalChoice(now.layout, legalMoves(now).filter(isNoticed)) ?? compulsoryMoves(now)[0];
  });
  return asTurn(view, line);
}

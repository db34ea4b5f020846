import {
  isCompleteCorner,
  type Layout,
  layoutAfter,
  type Move,
  playedACard,
  type SeenTurn,
  seatOnTurn,
  type View,
} from '@kings-corner/rules';
import { cardName, PLACE_NAMES } from './cards.ts';
import { counted, listed } from './grammar.ts';
import { destination } from './moves.ts';

/** One turn in words. Each deed follows the player's name, as in "drew a card". */
export interface LoggedTurn {
  readonly number: number;
  readonly seat: number;
  readonly deeds: readonly string[];
}

export function moveDeed(layout: Layout, move: Move): string {
  const where = destination(layout, move);
  const completes = isCompleteCorner(layoutAfter(layout, move), move.to) ? ', completing it' : '';
  if (move.kind === 'pile') return `put the ${PLACE_NAMES[move.from]} ${where}${completes}`;
  const verb = move.kind === 'slip' ? 'slipped' : 'played';
  return `${verb} the ${cardName(move.face)} ${where}${completes}`;
}

function drawDeeds({ drawn }: SeenTurn): string[] {
  const seen = drawn.flatMap((card) => (card ? [`the ${cardName(card)}`] : []));
  if (seen.length > 0) return [`drew ${listed(seen)}`];
  if (drawn.length === 0) return [];
  return [drawn.length === 1 ? 'drew a card' : `drew ${counted(drawn.length, 'card')}`];
}

function passDeeds({ rules }: View, turn: SeenTurn): string[] {
  if (playedACard(turn)) return [];
  const pays = rules.scoring === 'chips' && rules.passFee > 0;
  if (pays) return [`paid ${counted(rules.passFee, 'chip')} to pass`];
  return turn.moves.length === 0 ? ['passed'] : [];
}

export function roundLog(view: View): LoggedTurn[] {
  let layout = view.opening;
  return view.turns.map((turn, number) => {
    const moves = turn.moves.map((move) => {
      const deed = moveDeed(layout, move);
      layout = layoutAfter(layout, move);
      return deed;
    });
    const isOver = number < view.turns.length - 1 || view.turn === null;
    const played = [...moves, ...(isOver ? passDeeds(view, turn) : [])];
    const drawn = drawDeeds(turn);
    return {
      number,
      seat: seatOnTurn(view.seating, view.dealer, number),
      deeds: view.rules.draw === 'start' ? [...drawn, ...played] : [...played, ...drawn],
    };
  });
}

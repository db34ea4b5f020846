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

/** Something a player did, as in "played", "the ace of clubs", "on the top pile". */
export interface Deed {
  readonly verb: string;
  readonly what?: string;
  readonly where?: string;
}

export interface LoggedTurn {
  readonly number: number;
  readonly seat: number;
  readonly deeds: readonly Deed[];
}

/** What follows a player's name. Like deeds in a row are told as one. */
export function told(deeds: readonly Deed[]): string {
  const runs: (Deed & { things: string[] })[] = [];
  for (const deed of deeds) {
    const run = runs.at(-1);
    const things = deed.what ? [deed.what] : [];
    if (run?.verb === deed.verb && run.where === deed.where) run.things.push(...things);
    else runs.push({ ...deed, things });
  }
  return runs
    .map(({ verb, things, where }) => [verb, listed(things), where].filter(Boolean).join(' '))
    .join(', then ');
}

/** What is new in a turn. An undo and the move after it may be learnt of together. */
export function deedsSince(known: readonly Deed[], deeds: readonly Deed[]): Deed[] {
  const undone = known.findIndex(
    (deed, index) => told([deed]) !== told(deeds.slice(index, index + 1)),
  );
  if (undone === -1) return deeds.slice(known.length);
  return [
    { verb: 'took back', what: known.length - undone === 1 ? 'a move' : 'some moves' },
    ...deeds.slice(undone),
  ];
}

export function moveDeed(layout: Layout, move: Move): Deed {
  const completes = isCompleteCorner(layoutAfter(layout, move), move.to) ? ', completing it' : '';
  const where = destination(layout, move) + completes;
  if (move.kind === 'pile') return { verb: 'put', what: `the ${PLACE_NAMES[move.from]}`, where };
  const verb = move.kind === 'slip' ? 'slipped' : 'played';
  return { verb, what: `the ${cardName(move.face)}`, where };
}

function drawDeeds({ drawn }: SeenTurn): Deed[] {
  if (drawn.includes(null))
    return [{ verb: 'drew', what: drawn.length === 1 ? 'a card' : 'two cards' }];
  return drawn.flatMap((card) => (card ? { verb: 'drew', what: `the ${cardName(card)}` } : []));
}

function passDeeds({ rules }: View, turn: SeenTurn): Deed[] {
  if (playedACard(turn)) return [];
  const pays = rules.scoring === 'chips' && rules.passFee > 0;
  if (pays) return [{ verb: 'paid', what: `${counted(rules.passFee, 'chip')} to pass` }];
  return turn.moves.length === 0 ? [{ verb: 'passed' }] : [];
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

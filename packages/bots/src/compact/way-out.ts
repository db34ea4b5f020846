import { Board, Hand, INTO_GAP, STOP, type Step, WHOLE_PILE } from './board.ts';
import { above, EACH_KIND, highest, KINGS, type Kinds } from './kinds.ts';

/** The held kinds from which a run of held cards leads down to the base of a side pile. */
export function bridges(board: Board, held: Kinds): Kinds {
  let found = 0;
  for (let rung = above(board.bases.once) & held; rung !== 0; rung = above(rung) & held) {
    found |= rung;
  }
  return found;
}

export function clearingStep(board: Board, held: Kinds): Step {
  const { open } = board;
  const pile = board.bases.once & open;
  if (pile) return highest(pile) | WHOLE_PILE;
  const fitting = held & open;
  if (fitting & KINGS) return highest(bridges(board, held) & KINGS || fitting);
  if (fitting) return highest(fitting);
  if (board.gaps === 0 || held === 0) return STOP;
  return highest(bridges(board, held) || held) | INTO_GAP;
}

export function wayOut(board: Board, hand: Hand): Step[] | null {
  const rest = new Hand();
  rest.copy(hand);
  if (hand.jokers > 0) {
    rest.jokers -= 1;
    for (const kind of EACH_KIND) {
      rest.add(kind);
      const steps = wayOut(board, rest);
      if (steps) return steps;
      rest.remove(kind);
    }
    return null;
  }
  const trial = new Board();
  trial.copy(board);
  const steps: Step[] = [];
  while (!rest.isEmpty) {
    const step = clearingStep(trial, rest.once);
    if (step === STOP) return null;
    trial.make(step, rest);
    steps.push(step);
  }
  return steps;
}

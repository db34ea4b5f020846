import type { Position, Rules } from '@kings-corner/rules';
import {
  after,
  type CompactPosition,
  compact,
  copyOf,
  type Step,
  WHOLE_PILE,
} from '../compact/board.ts';
import { KINGS } from '../compact/kinds.ts';
import { clear, gapSteps, jokerSteps, stepsOf } from '../compact/steps.ts';

/** A position within the turn, and the steps that reach it. */
export interface Candidate extends CompactPosition {
  readonly steps: readonly Step[];
}

/** Few turns reach more positions than this. */
const MOST_POSITIONS = 200;

/** Kings go first and are never kept, which also avoids every fine. */
function nextSteps(position: CompactPosition): Step[] {
  const { board, hand } = position;
  const fitting = hand.once & board.open;
  if (fitting & KINGS) return stepsOf(fitting & KINGS, 0);
  return [
    ...stepsOf(board.bases.once & board.open, WHOLE_PILE),
    ...stepsOf(fitting, 0),
    ...gapSteps(position),
    ...jokerSteps(position),
  ];
}

function keyOf({ board: { wanted, bases }, hand }: CompactPosition): string {
  return `${hand.key} ${hand.jokers} ${wanted.key} ${bases.key}`;
}

function mayEnd({ mustPlay, mustFillGaps }: Rules, { board, hand }: CompactPosition): boolean {
  if (mustFillGaps && board.gaps > 0) return hand.once === 0;
  return (hand.once & (mustPlay === 'all' ? board.playable : board.open & KINGS)) === 0;
}

function cleared(candidate: Candidate): Candidate {
  const { board, hand } = copyOf(candidate);
  const steps = [...candidate.steps];
  clear(board, hand, steps);
  return { board, hand, steps };
}

/**
 * The positions in which the turn might end, nearest first. Where there are too many to list,
 * the lines that were cut short are also played to their end.
 */
export function candidatesFor(position: Position): Candidate[] {
  const found = new Map<string, Candidate>();
  const note = (candidate: Candidate): void => {
    const key = keyOf(candidate);
    if (!found.has(key)) found.set(key, candidate);
  };
  const cutShort: Candidate[] = [];
  note({ ...compact(position), steps: [] });
  // A map's iterator also visits what is added on the way.
  for (const from of found.values()) {
    if (found.size >= MOST_POSITIONS) cutShort.push(from);
    else {
      for (const step of nextSteps(from))
        note({ ...after(from, step), steps: [...from.steps, step] });
    }
  }
  cutShort.map(cleared).forEach(note);

  return [...found.values()].filter((candidate) => mayEnd(position.rules, candidate));
}

import {
  amountOf,
  CORNERS,
  isCompleteCorner,
  type Layout,
  type Move,
  type Position,
  positionAfter,
  type Rules,
  withheldKingFine,
} from '@kings-corner/rules';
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
import { movesFor } from '../compact/translate.ts';

/** A position within the turn, and the steps that reach it. */
export interface Candidate extends CompactPosition {
  readonly steps: readonly Step[];
}

/** The position in which a turn ends, with what the compact game cannot tell of the way there. */
export interface Finish extends CompactPosition {
  readonly hasMoved: boolean;
  /** Those that were completed for a reward. */
  readonly corners: number;
  /** For the kings that were kept. */
  readonly fine: number;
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

function completeCorners(layout: Layout): number {
  return CORNERS.filter((corner) => isCompleteCorner(layout, corner)).length;
}

function rewardsCorners({ rules }: Position): boolean {
  return amountOf(rules, 'cornerReward') > 0;
}

export function finishAfter(start: Position, line: readonly Move[]): Finish {
  const end = line.reduce(positionAfter, start);
  const corners = completeCorners(end.layout) - completeCorners(start.layout);
  return {
    ...compact(end),
    hasMoved: line.length > 0,
    corners: rewardsCorners(start) ? corners : 0,
    fine: withheldKingFine(end),
  };
}

/** Turning steps into moves is slow, and only a corner reward needs it. */
export function finishAt(start: Position, { board, hand, steps }: Candidate): Finish {
  if (rewardsCorners(start)) return finishAfter(start, movesFor(start, steps));
  return { board, hand, hasMoved: steps.length > 0, corners: 0, fine: 0 };
}

export function isSameFinish(one: Finish, other: Finish): boolean {
  return keyOf(one) === keyOf(other) && one.corners === other.corners;
}

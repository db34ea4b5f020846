import {
  amountOf,
  CORNERS,
  hasPot,
  idleStreak,
  isCompleteCorner,
  itemAt,
  type Layout,
  type Move,
  mustPlayOut,
  passFee,
  playedACard,
  positionAfter,
  type View,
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
  readonly hasPlayed: boolean;
  readonly isIdle: boolean;
  /** Those that were completed for a reward. */
  readonly corners: number;
}

/** Few turns reach more positions than this, and listing more won no more games. */
const MOST_POSITIONS = 100;

function nextSteps(position: CompactPosition): Step[] {
  const { board, hand } = position;
  return [
    ...stepsOf(board.bases.once & board.open, WHOLE_PILE),
    ...stepsOf(hand.once & board.open, 0),
    ...gapSteps(position),
    ...jokerSteps(position),
  ];
}

function keyOf({ board: { wanted, bases }, hand }: CompactPosition): string {
  return hand.key + wanted.key + bases.key + hand.jokers;
}

function mayEnd(view: View, { board, hand, steps }: Candidate): boolean {
  const { mustPlay, mustFillGaps } = view.rules;
  const mustPlayAll = mustPlay === 'all' || (steps.length === 0 && mustPlayOut(view));
  if (mustPlayAll || (mustFillGaps && board.gaps > 0)) return (hand.once & board.playable) === 0;
  return mustPlay === 'none' || (hand.once & board.open & KINGS) === 0;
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
export function candidatesFor(view: View, most = MOST_POSITIONS): Candidate[] {
  const found = new Map<string, Candidate>();
  const note = (candidate: Candidate): void => {
    const key = keyOf(candidate);
    if (!found.has(key)) found.set(key, candidate);
  };
  const cutShort: Candidate[] = [];
  note({ ...compact(view), steps: [] });
  // A map's iterator also visits what is added on the way.
  for (const from of found.values()) {
    if (found.size >= most) cutShort.push(from);
    else {
      for (const step of nextSteps(from)) {
        const { board, hand } = after(from, step);
        note({ board, hand, steps: [...from.steps, step] });
      }
    }
  }
  cutShort.map(cleared).forEach(note);

  return [...found.values()].filter((candidate) => mayEnd(view, candidate));
}

function completeCorners(layout: Layout): number {
  return CORNERS.filter((corner) => isCompleteCorner(layout, corner)).length;
}

function rewardsCorners({ rules }: View): boolean {
  return amountOf(rules, 'cornerReward') > 0;
}

function finishOf(start: View, end: CompactPosition, moves: number, corners: number): Finish {
  const { board, hand } = end;
  const hasPlayed = hand.size < start.hand.length || playedACard(itemAt(start.turns, -1));
  const isIdle = moves === 0 && start.stockSize === 0 && idleStreak(start.turns) > 0;
  return { board, hand, hasPlayed, isIdle, corners };
}

export function finishAfter(start: View, line: readonly Move[]): Finish {
  const end = line.reduce(positionAfter, start);
  const corners = completeCorners(end.layout) - completeCorners(start.layout);
  return finishOf(start, compact(end), line.length, rewardsCorners(start) ? corners : 0);
}

/** Turning steps into moves is slow, and only a corner reward needs it. */
export function finishAt(start: View, candidate: Candidate): Finish {
  const { steps } = candidate;
  if (rewardsCorners(start)) return finishAfter(start, movesFor(start, steps));
  return finishOf(start, candidate, steps.length, 0);
}

/** What ending the turn so adds to the team's lead at once: rewards, less its fee and fines. */
export function gainAt({ rules, pot }: View, { board, hand, hasPlayed, corners }: Finish): number {
  const full = corners * amountOf(rules, 'cornerReward');
  const reward = hasPot(rules) ? Math.min(full, pot) : full;
  // What is paid into the boxed game's pot comes off nobody's total.
  if (rules.scoring === 'pot') return reward;
  const withheld = Math.min(hand.count(KINGS), board.emptyCorners);
  const fee = hasPlayed ? 0 : passFee(rules);
  return reward - fee - withheld * amountOf(rules, 'withheldKingPenalty');
}

export function isSameFinish(one: Finish, other: Finish): boolean {
  return keyOf(one) === keyOf(other) && one.corners === other.corners;
}

import { AS_JOKER, type CompactPosition, INTO_GAP, type Step } from './board.ts';
import { above, KINGS, type Kinds, members } from './kinds.ts';

export function stepsOf(kinds: Kinds, flags: number): Step[] {
  return members(kinds).map((kind) => kind | flags);
}

export function gapSteps({ board, hand }: CompactPosition): Step[] {
  return board.gaps > 0 ? stepsOf(hand.once, INTO_GAP) : [];
}

/** A joker goes into a gap only as a card that something in sight fits on, or else as a king. */
export function jokerSteps({ board, hand }: CompactPosition): Step[] {
  if (hand.jokers === 0) return [];
  const useful = board.gaps > 0 ? above(hand.once | board.bases.once) || KINGS : 0;
  return [...stepsOf(board.open, AS_JOKER), ...stepsOf(useful, AS_JOKER | INTO_GAP)];
}

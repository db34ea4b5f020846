import type { Missed } from './schemas.ts';

/** Works out each of the counts in the same way. */
export function missedBy(count: (kind: keyof Missed) => number): Missed {
  return {
    rounds: count('rounds'),
    standIn: count('standIn'),
    timer: count('timer'),
    abandon: count('abandon'),
  };
}

export const NOTHING_MISSED: Missed = { rounds: 0, standIn: 0, timer: 0, abandon: 0 };

import { randomBytes } from 'node:crypto';

const BYTES = 12;

/** Whoever has it may read a game's rounds, so it cannot be guessed. */
export function newReviewId(): string {
  return randomBytes(BYTES).toString('hex');
}

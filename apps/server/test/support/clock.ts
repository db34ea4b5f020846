import { LONGEST_STEP_MS } from '../../src/store/store.ts';

export { fakeClock } from '../../../../packages/room/test/clock.ts';

/** Lets a long time pass in steps, as a store would take one leap for a clock that was set. */
export function liveThrough(clock, ms) {
  for (let left = ms; left > 0; left -= LONGEST_STEP_MS) {
    clock.advance(Math.min(left, LONGEST_STEP_MS));
  }
}

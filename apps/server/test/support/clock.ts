import { z } from 'zod';
import { readValue, writeValue } from '../../src/store/meta.ts';

export { fakeClock } from '../../../../packages/room/test/clock.ts';

/** Lets a long time pass with the server running, without the thousands of sweeps on the way. */
export async function liveThrough({ clock, store }, ms) {
  await store.sweep();
  clock.advance(ms);
  await store.transaction(async ({ db }) => {
    const { time } = await readValue(db, 'time', z.object({ time: z.number() }));
    await writeValue(db, 'time', { time: time + ms, wall: clock.now() });
  });
  await store.sweep();
}

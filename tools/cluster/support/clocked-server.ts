// A server process for a test to kill. Its clock moves only when the test says, and its only
// requests go to the test's push service on loopback.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Uptime } from '@kings-corner/room';
import { startServer } from '../../../apps/server/src/server.ts';
import { parseSettings } from '../../../apps/server/src/settings.ts';
import { createThinker } from '../../../apps/server/src/thinker.ts';
import { fakeClock } from '../../../apps/server/test/support/clock.ts';
import { fetchByLoopback } from '../../../apps/server/test/support/push-service.ts';
import { openPlace } from './place.ts';

const { place, now, pushPort } = JSON.parse(process.argv[2]);
const home = process.env.TEST_BUILD;
const clock = fakeClock(now);
const { store, log } = await openPlace(place, clock);
let onEmptyPoll = () => {};
let noticesLeft = Number.POSITIVE_INFINITY;

async function takeDue(...args) {
  const codes = await store.takeDue(...args);
  if (codes.length === 0) onEmptyPoll();
  return codes;
}

/** The worst moment to die: a notice has been taken, and the room does not know. */
async function fetch(...args) {
  const response = await fetchByLoopback(pushPort)(...args);
  noticesLeft -= 1;
  if (noticesLeft === 0) process.kill(process.pid, 'SIGKILL');
  return response;
}

const thinker = createThinker();
const uptime = new Uptime(clock);
const server = await startServer(
  parseSettings({ HOST: '127.0.0.1', PORT: '0' }),
  {
    store: { ...store, takeDue },
    thinker,
    clock,
    uptime,
    // Which process deals a round, and after how many others, differs by run. The cards must not.
    random: (bound) => bound >> 1,
    fetch,
    log,
  },
  join(home, 'web'),
);

async function untilIdle() {
  await new Promise((resolve) => (onEmptyPoll = resolve));
  while (server.rooms.size > 0) await sleep(5);
  process.send(server.port);
}

process.on('message', ({ ms, diesAfter = noticesLeft }) => {
  noticesLeft = diesAfter;
  clock.advance(ms);
  void untilIdle();
});
process.on('disconnect', () => process.exit(1));
await untilIdle();

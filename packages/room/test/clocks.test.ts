import { expect, onTestFinished, test } from 'vitest';
import { DAY, gameOf, HOUR, lobbyOf, SECOND } from './gathering.ts';

const JUMPS = [
  ['an hour back', -HOUR],
  ['a month back', -31 * DAY],
  ['an hour forward', HOUR],
  ['two years forward', 730 * DAY],
];

function watchClock({ services: { uptime } }) {
  uptime.watch();
  onTestFinished(() => uptime.stop());
}

async function passSeconds(room, seconds) {
  for (let second = 0; second < seconds; second += 1) await room.wait(SECOND);
}

const turnsIn = ({ state }) => state.play.log.length;

test.each([...JUMPS, ['asleep for an hour', null]])(
  'with the clock %s, a turn keeps the time it had',
  async (_, ms) => {
    const [room, ann] = await gameOf(2, { timer: 60 });
    watchClock(room);
    await passSeconds(room, 20);
    if (ms === null) await room.wait(HOUR);
    else room.services.clock.jump(ms);
    expect((await room.open()).state.play.remaining).toBe(40 * SECOND);
    await passSeconds(room, 39);
    expect(turnsIn(ann)).toBe(1);
    await passSeconds(room, 1);
    expect([turnsIn(ann), ann.state.play.remaining]).toEqual([2, 60 * SECOND]);
  },
);

test.each(JUMPS)('with the clock %s, computers play on at their pace', async (_, ms) => {
  const [room, ann] = await lobbyOf(1, { rules: { handSize: 7 } });
  await ann.do('bot', { level: 'normal' });
  await ann.do('start');
  watchClock(room);
  if (ann.isOnTurn) await ann.move('end');
  const { version } = ann.state;
  room.services.clock.jump(ms);
  await room.open();
  expect(ann.state.version).toBe(version);
  await passSeconds(room, 1);
  expect(ann.state.version).toBe(version + 1);
});

test.each([
  [{ timer: 60 }, 60 * SECOND],
  [{ slow: true, deadline: 1 }, DAY],
])(
  'a server that starts with its clock set back allows no more than the whole time: %j',
  async (settings, wholeMs) => {
    const [room, ann] = await gameOf(2, settings);
    await room.restart(-31 * DAY);
    expect((await room.open(ann)).state.play.remaining).toBe(wholeMs);
    await room.wait(wholeMs);
    expect(turnsIn(ann)).toBe(2);
  },
);

test('a clock set back gives a slow turn no more than its whole time', async () => {
  const [room] = await gameOf(2, { slow: true, deadline: 1 });
  watchClock(room);
  room.services.clock.jump(-31 * DAY);
  await room.open();
  expect((await room.open()).state.play.remaining).toBe(DAY);
});

test('a clock set past a deadline gives another day', async () => {
  const [room, ann] = await gameOf(2, { slow: true, deadline: 7 });
  watchClock(room);
  room.services.clock.jump(730 * DAY);
  await passSeconds(room, 1);
  expect([turnsIn(ann), ann.state.play.remaining]).toEqual([1, DAY]);
});

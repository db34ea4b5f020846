import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { deadlineOf, memberOnTurn } from '@kings-corner/room';
import { range, seededRandom } from '@kings-corner/rules';
import { expect, onTestFinished, test } from 'vitest';
import { fakeClock } from '../../apps/server/test/support/clock.ts';
import { personAt } from '../../apps/server/test/support/device.ts';
import { tempFolder } from '../../apps/server/test/support/folders.ts';
import { pushService } from '../../apps/server/test/support/push-service.ts';
import { secretOf, slowRoom } from '../bench/load/slow-rooms.ts';
import { openPlace } from './support/place.ts';
import { startPostgres } from './support/postgres.ts';
import { ROOT } from './support/programs.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const START = Date.UTC(2030, 0, 1);
const TABLES = 60;

async function withRooms(place, work) {
  const { store } = await openPlace(place, fakeClock(START));
  return work(store.rooms).finally(() => store.close());
}

async function startProcess(place, push, now = START) {
  const options = JSON.stringify({ place, now, pushPort: push.port });
  const child = fork('cluster/support/clocked-server.ts', [options], {
    cwd: join(ROOT, 'tools'),
    execArgv: ['--import', 'tsx'],
  });
  const ended = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && ended;
  onTestFinished(kill);
  const [port] = await once(child, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    kill,
    /** Resolves when all that fell due is done. */
    pass: (ms) => child.send({ ms }) && once(child, 'message'),
    /** Resolves when the process has been killed, with its fifth notice just sent. */
    dieWhilePassing: (ms) => child.send({ ms, diesAfter: 5 }) && ended,
  };
}

/** Ann has a day to play at every table, and she and Ben both get notifications. */
async function tablesAt(place, processes) {
  const push = await pushService();
  onTestFinished(push.close);
  const random = seededRandom(1);
  const made = range(TABLES).map(() => slowRoom(1, START, random));
  await withRooms(place, (store) => Promise.all(made.map((room) => store.save(room, []))));
  const codes = made.map(({ code }) => code);
  const servers = await Promise.all(range(processes).map(() => startProcess(place, push)));

  async function toldOf(name, { url }) {
    const device = await personAt(url, name);
    for (const code of codes)
      await device.do('handIn', { seats: [{ code, secret: secretOf(name), isOwn: true }] });
    const { requests } = await push.reach(device);
    // Only one that was signed with the key that the device subscribed to counts.
    return (code) =>
      requests.filter(({ message, claims }) => claims && message.code === code).length;
  }

  const [ann, ben] = [await toldOf('Ann', servers[0]), await toldOf('Ben', servers.at(-1))];
  const rooms = () =>
    withRooms(place, (store) => Promise.all(codes.map((code) => store.load(code, null))));
  return { push, servers, codes, ann, ben, rooms };
}

function expectHandedOnOnce(room, ben) {
  expect(room.members.map(({ timeOuts }) => timeOuts)).toEqual([1, 0]);
  // Where the computer went out at once, it has also led the next round.
  const { sheet, round } = room.match.game;
  expect([memberOnTurn(room).name, round.turns.length + sheet.length]).toEqual(['Ben', 3]);
  expect(room.notices).toEqual([]);
  expect([1, 2]).toContain(ben(room.code));
}

test('two processes do each task once, and one finishes what the other was killed in', async () => {
  const { url } = await startPostgres();
  const { servers, codes, ann, ben, rooms } = await tablesAt(url, 2);
  await Promise.all(servers.map((server) => server.pass(18 * HOUR)));
  expect(codes.map(ann)).toEqual(codes.map(() => 1));

  const [killed, survivor] = servers;
  await killed.dieWhilePassing(6 * HOUR);
  await survivor.pass(6 * HOUR);
  await survivor.pass(MINUTE);
  for (const room of await rooms()) expectHandedOnOnce(room, ben);
  expect(codes.map(ben)).toContain(2);
});

test('a lone process that is killed finishes what it began, and the outage costs no deadline', async () => {
  const file = join(tempFolder(), 'kings-corner.db');
  const { push, servers, ben, rooms } = await tablesAt(file, 1);
  await servers[0].pass(18 * HOUR);
  await servers[0].dieWhilePassing(6 * HOUR);
  const backAt = START + DAY + HOUR;
  await (await startProcess(file, push, backAt)).kill();

  const all = await rooms();
  const spared = all.filter((room) => memberOnTurn(room).name === 'Ann');
  expect(spared.length).toSatisfy((count) => count > 0 && count < TABLES);
  for (const room of all) {
    if (spared.includes(room))
      expect([deadlineOf(room), ben(room.code)]).toEqual([backAt + DAY, 0]);
    else expectHandedOnOnce(room, ben);
  }
});

import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt, range, seededRandom } from '@kings-corner/rules';
import { openTables, playPaced } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { slowRoom } from '../load/slow-rooms.ts';
import { storeRooms, withStore } from '../load/stored.ts';
import { progress, type Row } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import type { ServerProcess } from '../servers/process.ts';
import { scratchFolder } from '../servers/scratch.ts';
import { type Spread, spread } from '../statistics.ts';
import {
  KIB,
  LATENCY_TARGET_MS,
  type Measurement,
  measure,
  type Options,
  type Scenario,
  shutDown,
} from './scenario.ts';

const SLEEPING = [0, 10_000, 100_000];
const START_UPS = 5;
const IDLE_MS = 40_000;
/** The first sweep starts after a minute, and is over by the end of this. */
const SWEEP_MS = 35_000;
/** A server that uses less CPU than this in that time has nothing left to do. */
const QUIET = { cpuMicros: 30_000, ms: 3000, mostTries: 60 };
const DEADLINES = 1000;
const DAY_MS = 86_400_000;
/** Time to start the server and open its tables, since a deadline that falls sooner is put off. */
const LEAD_MS = 60_000;
const LIVE_TABLES = 50;
/** As many moves as 300 tables of people make, for about as long as the deadlines take. */
const PACE = { everyMs: 500, movesEach: 12 };

const random = seededRandom(1);

async function untilQuiet(server: ServerProcess): Promise<void> {
  for (const _ of range(QUIET.mostTries)) {
    const { cpuMicros } = await server.work();
    await sleep(QUIET.ms);
    if ((await server.work()).cpuMicros - cpuMicros < QUIET.cpuMicros) return;
  }
}

interface Idling {
  readonly startUpMs: Spread;
  readonly cpuMsASecond: number;
  readonly sweepCpuMs: number;
  readonly residentMib: number;
  readonly liveMib: number;
}

async function idle({ build, sized }: Options, DATA_DIR: string): Promise<Idling> {
  const times: number[] = [];
  for (const _ of range(START_UPS)) {
    const server = await startKingsCorner(build, { DATA_DIR });
    times.push(server.startUpMs);
    await server.kill();
  }
  const server = await startKingsCorner(build, { DATA_DIR });
  await untilQuiet(server);
  const before = await server.work();
  await sleep(sized(IDLE_MS));
  const after = await server.work();
  await sleep(sized(SWEEP_MS));
  const swept = await server.work();
  const { resident, live } = await server.memory();
  await server.kill();
  return {
    startUpMs: spread(times),
    cpuMsASecond: (after.cpuMicros - before.cpuMicros) / sized(IDLE_MS),
    sweepCpuMs: (swept.cpuMicros - after.cpuMicros) / 1000,
    residentMib: resident / KIB / KIB,
    liveMib: live / KIB / KIB,
  };
}

interface Rush {
  readonly before: Measurement;
  readonly during: Measurement;
  /** How many tables were not left waiting for the next person. */
  readonly undone: number;
  readonly tookMs: number;
}

async function rush({ build, sized }: Options, DATA_DIR: string): Promise<Rush> {
  const dueAt = Date.now() + LEAD_MS;
  const codes = await storeRooms(DATA_DIR, sized(DEADLINES), () => {
    const room = slowRoom(1, dueAt - DAY_MS, random);
    return { ...room, match: room.match && { ...room.match, reminded: true } };
  });
  const server = await startKingsCorner(build, { DATA_DIR });
  const tables = await openTables(LIVE_TABLES, () => openTable([server.port]));
  const before = await measure([server], () => playPaced(tables, PACE));
  if (Date.now() > dueAt) throw new Error('The deadlines fell before the tables were ready');
  await sleep(dueAt - Date.now());
  const during = await measure([server], () => playPaced(tables, PACE));
  // Whatever is left is given time, so that a slow machine is told from a lost task.
  await untilQuiet(server);
  await shutDown(tables, server);

  const rooms = await withStore(DATA_DIR, (store) =>
    Promise.all(codes.map((code) => store.rooms.load(code, null))),
  );
  const doneAt = rooms.flatMap((room) =>
    typeof room !== 'string' && room.match?.missed === 1 && room.notices.length === 0
      ? room.usedAt
      : [],
  );
  return {
    before,
    during,
    undone: codes.length - doneAt.length,
    tookMs: Math.max(...doneAt) - dueAt,
  };
}

export const slow: Scenario = async (options) => {
  const folder = scratchFolder();
  const counts = SLEEPING.map(options.sized);
  const idlings: Idling[] = [];
  for (const [index, count] of counts.entries()) {
    progress(`Slow: idling with ${count} sleeping games`);
    await storeRooms(folder, count - (counts[index - 1] ?? 0), () =>
      slowRoom(7, Date.now(), random),
    );
    idlings.push(await idle(options, folder));
  }
  const deadlines = options.sized(DEADLINES);
  progress(`Slow: ${deadlines} deadlines at once`);
  const { before, during, undone, tookMs } = await rush(options, folder);

  const [none, most] = [itemAt(idlings, 0), itemAt(idlings, -1)];
  const asleep = `${counts.at(-1)} asleep`;
  const idleRows = idlings.map(
    (one, index): Row => ({
      Games: `${counts[index]} asleep`,
      'Start-up ms': one.startUpMs,
      'CPU ms a second': one.cpuMsASecond,
      'CPU ms around a sweep': one.sweepCpuMs,
      'Resident MiB': one.residentMib,
      'Live MiB': one.liveMib,
    }),
  );
  return {
    title: `Slow games on an idle server, and then ${LIVE_TABLES} live tables beside their deadlines`,
    rows: [
      ...idleRows,
      { Games: 'No deadline', ...before.latency },
      { Games: `${deadlines} deadlines`, ...during.latency, 'All done after ms': tookMs },
    ],
    targets: [
      {
        what: `${asleep}: start-up against none`,
        measured: most.startUpMs.median / none.startUpMs.median,
        atMost: 1.2,
      },
      {
        what: `${asleep}: more resident MiB`,
        measured: most.residentMib - none.residentMib,
        atMost: 5,
      },
      {
        what: `${asleep}: more CPU ms a second`,
        measured: most.cpuMsASecond - none.cpuMsASecond,
        atMost: 1,
      },
      {
        what: `${deadlines} deadlines: live p99 ms`,
        measured: during.latency['p99 ms'],
        atMost: LATENCY_TARGET_MS,
      },
      { what: `${deadlines} deadlines: left undone`, measured: undone, atMost: 0 },
    ],
  };
};

import { isDeepStrictEqual } from 'node:util';
import { sum } from '@kings-corner/rules';
import { openTables, playPaced } from '../load/drive.ts';
import { Device, openTable } from '../load/kings-corner.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import type { ServerProcess } from '../servers/process.ts';
import { scratchFolder } from '../servers/scratch.ts';
import {
  HUMAN_PACE_MS,
  KIB,
  LATENCY_TARGET_MS,
  type Measurement,
  measure,
  type Scenario,
  shutDown,
} from './scenario.ts';

/** From the first, it goes up while the latency target holds, or else down until it does. */
const TABLES = { first: 3000, up: [4000, 4500], down: [2000, 1000, 500] };
/** Long enough for a full garbage collection to fall within the run. */
const MOVES_EACH = 30;

type Start = () => Promise<ServerProcess>;

interface Outcome extends Measurement {
  readonly name: string;
  readonly tables: number;
  readonly residentKib: number;
  readonly liveKib: number;
  readonly lost: number;
}

interface Position {
  readonly code: string;
  readonly seen: unknown;
}

function positionOf({ state, version, sight }: Device): Position {
  return { code: state.room.code, seen: [version, sight.last, sight.piles] };
}

/** How many tables a restarted server shows otherwise than their players last saw them. */
async function countLost(start: Start, positions: readonly Position[]): Promise<number> {
  const server = await start();
  const visitor = new Device(server.port);
  let lost = 0;
  for (const position of positions) {
    await visitor.open(position.code);
    if (!isDeepStrictEqual(positionOf(visitor), position)) lost += 1;
  }
  await shutDown([visitor], server);
  return lost;
}

async function runCrowd(
  name: string,
  build: string,
  count: number,
  movesEach: number,
): Promise<Outcome> {
  const env = { DATA_DIR: scratchFolder() };
  const start: Start = () => startKingsCorner(build, env);
  progress(`Crowd: opening ${count} tables`);
  const server = await start();
  const idle = await server.memory();
  const tables = await openTables(count, () => openTable([server.port]));
  progress(`Crowd: playing ${count} tables`);
  const pace = { everyMs: HUMAN_PACE_MS, movesEach };
  const measurement = await measure([server], () => playPaced(tables, pace));
  const busy = await server.memory();
  const positions = tables.map(({ host }) => positionOf(host));
  await shutDown(tables, server);

  return {
    ...measurement,
    name,
    tables: count,
    residentKib: (busy.resident - idle.resident) / count / KIB,
    liveKib: (busy.live - idle.live) / count / KIB,
    lost: await countLost(start, positions),
  };
}

export const crowd: Scenario = async ({ build, beside, sized }) => {
  const run = (name: string, folder: string, count: number): Promise<Outcome> =>
    runCrowd(name, folder, sized(count), sized(MOVES_EACH));
  const holds = (outcome: Outcome): boolean => outcome.latency['p99 ms'] <= LATENCY_TARGET_MS;
  const other = beside ? [await run('The other build', beside, TABLES.first)] : [];
  const first = await run('Kings Corner', build, TABLES.first);
  const ours = [first];
  for (const count of holds(first) ? TABLES.up : TABLES.down) {
    const outcome = await run('Kings Corner', build, count);
    ours.push(outcome);
    if (holds(outcome) !== holds(first)) break;
  }
  const { tables, latency } = first;
  return {
    title: `A move every ${HUMAN_PACE_MS / 1000} s at each table, and then SIGKILL`,
    rows: [...other, ...ours].map((outcome) => ({
      Server: outcome.name,
      Tables: outcome.tables,
      'CPU µs a move': outcome.cpuMicrosPerMove,
      ...outcome.latency,
      'Resident KiB a table': outcome.residentKib,
      'Live KiB a table': outcome.liveKib,
      Lost: outcome.lost,
    })),
    targets: [
      { what: `${tables} tables: p99 ms`, measured: latency['p99 ms'], atMost: LATENCY_TARGET_MS },
      { what: 'Tables lost', measured: sum(ours.map(({ lost }) => lost)), atMost: 0 },
    ],
  };
};

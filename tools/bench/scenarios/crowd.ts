import { isDeepStrictEqual } from 'node:util';
import { range } from '@kings-corner/rules';
import { openTables, playPaced, repeat } from '../load/drive.ts';
import { Device, openTable } from '../load/kings-corner.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import type { ServerProcess } from '../servers/process.ts';
import { scratchFolder } from '../servers/scratch.ts';
import { type Spread, spread } from '../statistics.ts';
import {
  HUMAN_PACE_MS,
  KIB,
  LATENCY_TARGET_MS,
  type Measurement,
  measure,
  type Options,
  type Scenario,
  shutDown,
} from './scenario.ts';

const FEW_TABLES = 400;
const MANY_TABLES = 4000;
const STORED_ROOMS = 4000;
/** Long enough for a full garbage collection to fall within the run. */
const MOVES_EACH = 30;
const START_UPS = 5;
const ROOMS_A_SOCKET = 20;

type Start = () => Promise<ServerProcess>;

interface Outcome extends Measurement {
  readonly tables: number;
  readonly stored: number;
  readonly startUpMs: Spread;
  readonly residentKib: number;
  readonly liveKib: number;
  readonly lost: number;
}

/** Fills the store with games that were started and left. */
async function storeRooms(start: Start, count: number): Promise<void> {
  const server = await start();
  await repeat(count / ROOMS_A_SOCKET, async () => {
    const device = new Device(server.port);
    for (const _ of range(ROOMS_A_SOCKET)) {
      await device.create();
      await device.ask('bot', { level: 'normal' });
      await device.ask('start', {});
    }
    device.close();
  });
  await server.kill();
}

async function timeStartUp(start: Start): Promise<Spread> {
  const times: number[] = [];
  for (const _ of range(START_UPS)) {
    const server = await start();
    times.push(server.startUpMs);
    await server.kill();
  }
  return spread(times);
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
  { build, sized }: Options,
  count: number,
  stored: number,
): Promise<Outcome> {
  const env = { DATA_DIR: scratchFolder() };
  const start: Start = () => startKingsCorner(build, env);
  progress(`Crowd: storing ${stored} rooms`);
  await storeRooms(start, stored);
  const startUpMs = await timeStartUp(start);

  progress(`Crowd: opening ${count} tables`);
  const server = await start();
  const idle = await server.memory();
  const tables = await openTables(count, () => openTable([server.port]));
  progress(`Crowd: playing ${count} tables`);
  const pace = { everyMs: HUMAN_PACE_MS, movesEach: sized(MOVES_EACH) };
  const measurement = await measure([server], () => playPaced(tables, pace));
  const busy = await server.memory();
  const positions = tables.map(({ host }) => positionOf(host));
  await shutDown(tables, server);

  return {
    ...measurement,
    tables: count,
    stored,
    startUpMs,
    residentKib: (busy.resident - idle.resident) / count / KIB,
    liveKib: (busy.live - idle.live) / count / KIB,
    lost: await countLost(start, positions),
  };
}

export const crowd: Scenario = async (options) => {
  const { sized } = options;
  const few = await runCrowd(options, sized(FEW_TABLES), sized(STORED_ROOMS));
  const half = await runCrowd(options, sized(MANY_TABLES / 2), few.stored);
  const many = await runCrowd(options, sized(MANY_TABLES), few.stored);
  const old = await runCrowd(options, few.tables, few.stored * 10);
  const crowded = `${many.tables} tables`;
  return {
    title: `A move every ${HUMAN_PACE_MS / 1000} s at each table, and then SIGKILL`,
    rows: [few, old, half, many].map((outcome) => ({
      Tables: outcome.tables,
      'Stored rooms': outcome.stored,
      'Start-up ms': outcome.startUpMs,
      'CPU µs a move': outcome.cpuMicrosPerMove,
      ...outcome.latency,
      'Resident KiB a table': outcome.residentKib,
      'Live KiB a table': outcome.liveKib,
      Lost: outcome.lost,
    })),
    targets: [
      { what: `${crowded}: p99 ms`, measured: many.latency['p99 ms'], atMost: LATENCY_TARGET_MS },
      { what: `${crowded}: resident KiB a table`, measured: many.residentKib, atMost: 150 },
      { what: `${crowded}: tables lost`, measured: many.lost, atMost: 0 },
    ],
  };
};

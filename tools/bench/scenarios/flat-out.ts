import { itemAt, range } from '@kings-corner/rules';
import { openTables, playFlatOut } from '../load/drive.ts';
import { SEATS } from '../load/player.ts';
import type { Table } from '../load/table.ts';
import { progress, type Target } from '../report.ts';
import {
  boardgameIo,
  type Contender,
  colyseus,
  floor,
  kingsCorner,
} from '../servers/contenders.ts';
import { spread, spreads } from '../statistics.ts';
import { type Measurement, measure, type Scenario, shutDown } from './scenario.ts';

export const FLAT_OUT = { tables: 250, warmUpMoves: 40, moves: 60 };
const REPEATS = 5;

/** Opens the tables, and plays until the server's code is compiled. */
export async function warmTables(open: () => Promise<Table>): Promise<Table[]> {
  const tables = await openTables(FLAT_OUT.tables, open);
  await playFlatOut(tables, FLAT_OUT.warmUpMoves);
  return tables;
}

async function runFlatOut({ start, openTable }: Contender): Promise<Measurement> {
  const server = await start();
  const tables = await warmTables(() => openTable([server.port]));
  const measurement = await measure([server], () => playFlatOut(tables, FLAT_OUT.moves));
  await shutDown(tables, server);
  return measurement;
}

interface Entry {
  readonly contender: Contender;
  readonly runs: Measurement[];
}

/** Pairs the runs that were made side by side, so that a slow minute counts against both. */
function compare(ours: Entry, theirs: Entry, atMost: number): Target {
  const ratios = ours.runs.map(
    (run, repeat) => run.cpuMicrosPerMove / itemAt(theirs.runs, repeat).cpuMicrosPerMove,
  );
  return { what: `CPU a move, against ${theirs.contender.name}`, measured: spread(ratios), atMost };
}

export const flatOut: Scenario = async ({ build, beside, sized }) => {
  const enter = (contender: Contender): Entry => ({ contender, runs: [] });
  const ours = enter(kingsCorner(build));
  const fastest = await colyseus();
  const others = [
    ...(beside ? [{ ...enter(kingsCorner(beside, 'The other build')), atMost: 1 }] : []),
    { ...enter(floor()), atMost: 1.6 },
    { ...enter(await boardgameIo()), atMost: 0.45 },
    ...(fastest ? [{ ...enter(fastest), atMost: 1 }] : []),
  ];
  const entries = [ours, ...others];
  const repeats = sized(REPEATS);
  for (const repeat of range(repeats)) {
    // Each repeat starts with another server, so that none always follows the same one.
    for (const place of range(entries.length)) {
      const { contender, runs } = itemAt(entries, (place + repeat) % entries.length);
      progress(`Flat out, ${repeat + 1} of ${repeats}: ${contender.name}`);
      runs.push(await runFlatOut(contender));
    }
  }
  return {
    title: `${FLAT_OUT.tables} tables flat out: median (least–most) of ${repeats}`,
    rows: entries.map(({ contender, runs }) => ({
      Server: contender.name,
      ...spreads(
        runs.map((run) => ({
          'CPU µs a move': run.cpuMicrosPerMove,
          'Moves a second': run.movesPerSecond,
          'p99 ms': run.latency['p99 ms'],
          'Bytes a move a seat': Math.round(run.bytesPerMove / SEATS),
        })),
      ),
    })),
    targets: others.map((theirs) => compare(ours, theirs, theirs.atMost)),
    skipped: fastest
      ? undefined
      : `Colyseus needs Node 22 or later, and this is ${process.version}.`,
  };
};

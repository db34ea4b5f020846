import { sum } from '@kings-corner/rules';
import type { Report } from '../report.ts';
import type { ServerProcess } from '../servers/process.ts';
import { percentile } from '../statistics.ts';

export const KIB = 1024;
/** Each table of people moves this often. */
export const HUMAN_PACE_MS = 3000;
/** From an intent until every seat has heard, at the 99th percentile. */
export const LATENCY_TARGET_MS = 50;

export interface Options {
  /** The folder that holds the built command. */
  readonly build: string;
  /** Another such folder, to compare with. */
  readonly beside: string | null;
  /** Gives the number itself, or a fraction of it in a quick run. */
  sized(count: number): number;
}

export type Scenario = (options: Options) => Promise<Report>;

export interface Measurement {
  readonly moves: number;
  readonly movesPerSecond: number;
  readonly cpuMicrosPerMove: number;
  readonly bytesPerMove: number;
  readonly latency: Readonly<Record<'p50 ms' | 'p99 ms' | 'Worst ms', number>>;
}

/** Charges all that the servers do during `play` to its moves, dealing and pings included. */
export async function measure(
  servers: readonly ServerProcess[],
  play: () => Promise<number[]>,
): Promise<Measurement> {
  async function read(): Promise<{ cpuMicros: number; bytes: number; at: number }> {
    const work = await Promise.all(servers.map((server) => server.work()));
    return {
      cpuMicros: sum(work.map(({ cpuMicros }) => cpuMicros)),
      bytes: sum(work.map(({ bytes }) => bytes)),
      at: performance.now(),
    };
  }

  const before = await read();
  const latencies = await play();
  const after = await read();
  const moves = latencies.length;
  return {
    moves,
    movesPerSecond: (moves * 1000) / (after.at - before.at),
    cpuMicrosPerMove: (after.cpuMicros - before.cpuMicros) / moves,
    bytesPerMove: (after.bytes - before.bytes) / moves,
    latency: {
      'p50 ms': percentile(latencies, 0.5),
      'p99 ms': percentile(latencies, 0.99),
      'Worst ms': percentile(latencies, 1),
    },
  };
}

/** The servers go first, so that they do no work for the departures. */
export async function shutDown(
  tables: readonly { close(): void }[],
  ...servers: ServerProcess[]
): Promise<void> {
  await Promise.all(servers.map((server) => server.kill()));
  for (const table of tables) table.close();
}

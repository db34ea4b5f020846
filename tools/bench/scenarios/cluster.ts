import { existsSync, readFileSync } from 'node:fs';
import { itemAt, range, sum } from '@kings-corner/rules';
import { playFlatOut } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { progress, type Target } from '../report.ts';
import { hasCaddy, startCaddy } from '../servers/caddy.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { freePort } from '../servers/listen.ts';
import { hasPostgres, Postgres } from '../servers/postgres.ts';
import { atExit, scratchFolder } from '../servers/scratch.ts';
import { spread, spreads } from '../statistics.ts';
import { FLAT_OUT, warmTables } from './flat-out.ts';
import { measure, type Scenario, shutDown } from './scenario.ts';

const REPEATS = 3;
const CPU = 'Servers’ CPU µs a move';
/** On a disk, and open to PostgreSQL's user, which a checkout may not be. */
const DATABASES = '/var/tmp';
/** Linux counts CPU time in hundredths of a second. */
const TICK_MICROS = 10_000;

const LAYOUTS = [
  { name: 'One server', count: 1, isRouted: false },
  { name: 'Two, each table on both', count: 2, isRouted: false },
  { name: 'Two, routed by Caddy', count: 2, isRouted: true },
];

type Layout = (typeof LAYOUTS)[number];
type Figures = Record<typeof CPU, number> & Record<string, number>;

/** The user and system time of a process, and of its children that have ended. */
function cpuTicksOf(pid: number): number {
  const file = `/proc/${pid}/stat`;
  const fields = existsSync(file) ? readFileSync(file, 'utf8').split(') ')[1]?.split(' ') : [];
  return sum(fields?.slice(11, 15).map(Number) ?? []);
}

async function runCluster(build: string, { count, isRouted }: Layout): Promise<Figures> {
  const postgres = new Postgres(scratchFolder(DATABASES), await freePort());
  const cpuMicros = (): number => sum(postgres.pids().map(cpuTicksOf)) * TICK_MICROS;
  atExit(() => postgres.signal('SIGKILL'));
  await postgres.create();
  await postgres.start();
  const env = { DATABASE_URL: postgres.url, DATA_DIR: scratchFolder() };
  const servers = await Promise.all(range(count).map(() => startKingsCorner(build, env)));
  const ports = servers.map(({ port }) => port);
  const proxy = isRouted ? await startCaddy(ports) : null;
  const tables = await warmTables(() => openTable(proxy ? [proxy.port] : ports));
  const before = cpuMicros();
  const run = await measure(servers, () => playFlatOut(tables, FLAT_OUT.moves));
  const after = cpuMicros();
  await shutDown(tables, ...servers);
  await Promise.all([postgres.stop(), proxy?.kill()]);
  return {
    [CPU]: run.cpuMicrosPerMove,
    'PostgreSQL’s CPU µs a move': (after - before) / run.moves,
    'Moves a second': run.movesPerSecond,
    'p99 ms': run.latency['p99 ms'],
  };
}

export const cluster: Scenario = async ({ build, sized }) => {
  const repeats = sized(REPEATS);
  const title = `${FLAT_OUT.tables} tables flat out on PostgreSQL: median (least–most) of ${repeats}`;
  if (process.platform !== 'linux' || !hasPostgres() || !hasCaddy()) {
    return { title, rows: [], targets: [], skipped: 'It needs Linux, PostgreSQL and Caddy.' };
  }
  const entries = LAYOUTS.map((layout): { layout: Layout; runs: Figures[] } => ({
    layout,
    runs: [],
  }));
  for (const repeat of range(repeats)) {
    for (const { layout, runs } of entries) {
      progress(`Cluster, ${repeat + 1} of ${repeats}: ${layout.name}`);
      runs.push(await runCluster(build, layout));
    }
  }
  const [alone, routed] = [itemAt(entries, 0).runs, itemAt(entries, -1).runs];
  const target: Target = {
    what: 'CPU a move on a cluster, against one process',
    measured: spread(routed.map((run, repeat) => run[CPU] / itemAt(alone, repeat)[CPU])),
    atMost: 1.3,
  };
  return {
    title,
    rows: entries.map(({ layout, runs }) => ({ Servers: layout.name, ...spreads(runs) })),
    targets: [target],
  };
};

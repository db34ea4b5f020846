import { itemAt, range } from '@kings-corner/rules';
import { playFlatOut } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { progress } from '../report.ts';
import { hasCaddy, startCaddy } from '../servers/caddy.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { hasRedis, startRedis } from '../servers/redis.ts';
import { spread, spreads } from '../statistics.ts';
import { FLAT_OUT, warmTables } from './flat-out.ts';
import { measure, type Scenario, shutDown } from './scenario.ts';

const REPEATS = 3;
const CPU = 'Servers’ CPU µs a move';

const LAYOUTS = [
  { name: 'One server', count: 1, isRouted: false },
  { name: 'Two, each table on both', count: 2, isRouted: false },
  { name: 'Two, routed by Caddy', count: 2, isRouted: true },
];

type Layout = (typeof LAYOUTS)[number];
type Figures = Record<typeof CPU, number> & Record<string, number>;

async function runOnRedis(build: string, { count, isRouted }: Layout): Promise<Figures> {
  const store = await startRedis();
  const env = { REDIS_URL: store.url };
  const servers = await Promise.all(range(count).map(() => startKingsCorner(build, env)));
  const ports = servers.map(({ port }) => port);
  const proxy = isRouted ? await startCaddy(ports) : null;
  const tables = await warmTables(() => openTable(proxy ? [proxy.port] : ports));
  const before = await store.cpuMicros();
  const run = await measure(servers, () => playFlatOut(tables, FLAT_OUT.moves));
  const after = await store.cpuMicros();
  await shutDown(tables, ...servers);
  await Promise.all([store.kill(), proxy?.kill()]);
  return {
    [CPU]: run.cpuMicrosPerMove,
    'Redis’s CPU µs a move': (after - before) / run.moves,
    'Moves a second': run.movesPerSecond,
    'p99 ms': run.latency['p99 ms'],
  };
}

export const redis: Scenario = async ({ build, sized }) => {
  const repeats = sized(REPEATS);
  const title = `${FLAT_OUT.tables} tables flat out on Redis: median (least–most) of ${repeats}`;
  if (!hasRedis() || !hasCaddy()) {
    return { title, rows: [], targets: [], skipped: 'It needs redis-server, redis-cli and caddy.' };
  }
  const entries = LAYOUTS.map((layout): { layout: Layout; runs: Figures[] } => ({
    layout,
    runs: [],
  }));
  for (const repeat of range(repeats)) {
    for (const { layout, runs } of entries) {
      progress(`Redis, ${repeat + 1} of ${repeats}: ${layout.name}`);
      runs.push(await runOnRedis(build, layout));
    }
  }
  const [alone, routed] = [itemAt(entries, 0).runs, itemAt(entries, -1).runs];
  const measured = spread(routed.map((run, repeat) => run[CPU] / itemAt(alone, repeat)[CPU]));
  return {
    title,
    rows: entries.map(({ layout, runs }) => ({ Servers: layout.name, ...spreads(runs) })),
    targets: [{ what: 'CPU a move on a cluster, against one process', measured, atMost: 1.2 }],
  };
};

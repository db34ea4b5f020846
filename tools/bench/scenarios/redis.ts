import { range } from '@kings-corner/rules';
import { playFlatOut } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { progress, type Row } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { hasRedis, startRedis } from '../servers/redis.ts';
import { spreads } from '../statistics.ts';
import { FLAT_OUT, warmTables } from './flat-out.ts';
import { measure, type Scenario, shutDown } from './scenario.ts';

const REPEATS = 3;
const SERVER_COUNTS = [1, 2];

async function runOnRedis(build: string, count: number): Promise<Record<string, number>> {
  const store = await startRedis();
  const env = { REDIS_URL: store.url };
  const servers = await Promise.all(range(count).map(() => startKingsCorner(build, env)));
  const tables = await warmTables(() => openTable(servers.map(({ port }) => port)));
  const before = await store.cpuMicros();
  const run = await measure(servers, () => playFlatOut(tables, FLAT_OUT.moves));
  const after = await store.cpuMicros();
  await shutDown(tables, ...servers);
  await store.kill();
  return {
    'Servers’ CPU µs a move': run.cpuMicrosPerMove,
    'Redis’s CPU µs a move': (after - before) / run.moves,
    'Moves a second': run.movesPerSecond,
    'p99 ms': run.latency['p99 ms'],
  };
}

export const redis: Scenario = async ({ build, sized }) => {
  const repeats = sized(REPEATS);
  const title = `${FLAT_OUT.tables} tables flat out on Redis: median (least–most) of ${repeats}`;
  if (!hasRedis()) {
    return { title, rows: [], targets: [], skipped: 'redis-server or redis-cli is not on PATH.' };
  }
  const rows: Row[] = [];
  for (const count of SERVER_COUNTS) {
    const runs: Record<string, number>[] = [];
    for (const repeat of range(repeats)) {
      progress(`Redis, ${repeat + 1} of ${repeats}: servers a table, ${count}`);
      runs.push(await runOnRedis(build, count));
    }
    rows.push({ 'Servers a table': count, ...spreads(runs) });
  }
  return { title, rows, targets: [] };
};

import { openTables, playPaced, repeat } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { SEATS } from '../load/player.ts';
import type { Table } from '../load/table.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { freePort } from '../servers/listen.ts';
import { scratchFolder } from '../servers/scratch.ts';
import { HUMAN_PACE_MS, LATENCY_TARGET_MS, measure, type Scenario, shutDown } from './scenario.ts';

const HUMAN_TABLES = 400;
const BOT_TABLES = 100;
const MOVES_EACH = 10;
/** The most thinking that a table can ask for. Bots play only while a person is seated. */
const BOT_TABLE = { hardBots: SEATS - 1, settings: { pace: 'quick' } } as const;

async function hardTurns(metricsPort: number): Promise<number> {
  const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  return Number(/hard_turns_total\S+ (\d+)/.exec(text)?.[1]);
}

/** Has each table's one person move as soon as the bots let them, for as long as `job` takes. */
function whilePlaying<Result>(tables: Table[], job: Promise<Result>): Promise<Result> {
  const failures = tables.map(async (table): Promise<never> => {
    for (;;) await table.move();
  });
  // The loops end only by failing, which they do at the latest when the server is stopped.
  return Promise.race([job, ...failures]);
}

export const bots: Scenario = async ({ build, sized }) => {
  progress(`Bots: ${BOT_TABLES} tables of Hard beside ${HUMAN_TABLES} of people`);
  const metricsPort = await freePort();
  const env = { DATA_DIR: scratchFolder(), METRICS_PORT: String(metricsPort) };
  const server = await startKingsCorner(build, env);
  const humanTables = await openTables(HUMAN_TABLES, () => openTable([server.port]));
  const botTables = await repeat(BOT_TABLES, () => openTable([server.port], BOT_TABLE));
  const pace = { everyMs: HUMAN_PACE_MS, movesEach: sized(MOVES_EACH) };
  const { latency } = await whilePlaying(
    botTables,
    measure([server], () => playPaced(humanTables, pace)),
  );
  const turns = await hardTurns(metricsPort);
  await shutDown([...humanTables, ...botTables], server);
  return {
    title: `${HUMAN_TABLES} tables of people beside ${BOT_TABLES} with three Hard bots each`,
    rows: [{ ...latency, 'Hard turns': turns }],
    targets: [
      { what: 'Beside Hard bots: p99 ms', measured: latency['p99 ms'], atMost: LATENCY_TARGET_MS },
    ],
  };
};

import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@kings-corner/rules';
import { playPaced } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { progress, type Row } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { KIB, type Scenario } from './scenario.ts';

const MINUTES = 20;
const READINGS = 10;
const TABLES = 200;
const MOVE_EVERY_MS = 1000;
const MOST_MOVES = 60;

export const soak: Scenario = async ({ build, sized }) => {
  const server = await startKingsCorner(build);
  const minutes = sized(MINUTES);
  const rows: Row[] = [];
  let [opened, moves] = [0, 0];

  async function comeAndGo(): Promise<void> {
    while (rows.length < READINGS) {
      const table = await openTable([server.port]);
      opened += 1;
      const pace = { everyMs: MOVE_EVERY_MS, movesEach: randomInt(MOST_MOVES) + 1 };
      const latencies = await playPaced([table], pace);
      moves += latencies.length;
      table.close();
    }
  }

  async function watch(): Promise<void> {
    for (const reading of range(READINGS)) {
      const minute = ((reading + 1) * minutes) / READINGS;
      progress(`Soak: until minute ${minute} of ${minutes}`);
      await sleep((minutes * 60_000) / READINGS);
      const { resident, live } = await server.memory();
      rows.push({
        Minute: minute,
        'Tables so far': opened,
        'Moves so far': moves,
        'Resident MiB': resident / KIB / KIB,
        'Live MiB': live / KIB / KIB,
      });
    }
  }

  await Promise.all([watch(), ...range(TABLES).map(comeAndGo)]);
  await server.kill();
  return { title: `${TABLES} tables at a time, coming and going`, rows, targets: [] };
};

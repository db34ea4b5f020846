import { LIMITS } from '@kings-corner/protocol';
import { MAX_ROUNDS, RANGES } from '@kings-corner/rules';
import { repeat } from '../load/drive.ts';
import { openTable } from '../load/kings-corner.ts';
import { progress } from '../report.ts';
import { startKingsCorner } from '../servers/kings-corner.ts';
import { median, percentile } from '../statistics.ts';
import { type Scenario, shutDown } from './scenario.ts';

const TABLES = 20;
const MOVES_BETWEEN_CHAT = 10;
const ROUNDS_SHOWN = [1, 10, 25, MAX_ROUNDS];
const LONGEST_GAME = { preset: 'classic', target: RANGES.target[1] } as const;
const LONGEST_CHAT = 'x'.repeat(LIMITS.chatLength);

interface Sample {
  readonly round: number;
  readonly bytes: number;
}

export const snapshots: Scenario = async ({ build, sized }) => {
  progress(`Snapshots: games of ${MAX_ROUNDS} rounds, with chat`);
  const server = await startKingsCorner(build);
  const samples: Sample[] = [];
  const tables = await repeat(sized(TABLES), async () => {
    const table = await openTable([server.port], { settings: { rules: LONGEST_GAME } });
    const { host } = table;
    for (const seat of table.seats) {
      seat.onSnapshot = ({ play }, bytes) => {
        if (play) samples.push({ round: seat.state.room.game?.round ?? 0, bytes });
      };
    }
    for (let moves = 1; !host.state.room.game?.winners; moves += 1) {
      if (moves % MOVES_BETWEEN_CHAT === 0) {
        await table.change(() => host.say(LONGEST_CHAT));
      }
      await table.move();
    }
    return table;
  });
  await shutDown(tables, server);

  const all = samples.map(({ bytes }) => bytes);
  const inRound = (round: number): number[] =>
    samples.filter((sample) => sample.round === round).map(({ bytes }) => bytes);
  return {
    title: 'Bytes in a snapshot during play',
    rows: ROUNDS_SHOWN.map((round) => ({
      Round: round,
      Median: median(inRound(round)),
      p90: percentile(inRound(round), 0.9),
      Largest: percentile(inRound(round), 1),
    })),
    targets: [{ what: 'Median snapshot, bytes', measured: median(all), atMost: 500 }],
  };
};

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { range } from '@kings-corner/rules';
import { progress } from '../report.ts';
import { printedPort } from '../servers/process.ts';
import { atExit, ROOT, scratchFolder } from '../servers/scratch.ts';
import { spread } from '../statistics.ts';
import type { Scenario } from './scenario.ts';

const REPEATS = 5;

async function timeStart(dataDir: string): Promise<number> {
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir };
  const startedAt = performance.now();
  // In a process group of its own, because a signal to npm alone would leave the server running.
  const npm = spawn('npm', ['start'], { cwd: ROOT, env, detached: true });
  const stop = (): void => void (npm.pid && process.kill(-npm.pid, 'SIGKILL'));
  const cancel = atExit(stop);
  const page = await fetch(`http://127.0.0.1:${await printedPort(npm)}/`);
  if (!page.ok) throw new Error(`The page was answered with ${page.status}`);
  await page.text();
  const elapsed = performance.now() - startedAt;
  cancel();
  stop();
  await once(npm, 'close');
  return elapsed;
}

export const start: Scenario = async ({ sized }) => {
  const title = 'From `npm start` to the page';
  if (process.platform === 'win32') {
    return { title, rows: [], targets: [], skipped: 'Windows has no process groups.' };
  }
  progress('Timing npm start');
  const dataDir = scratchFolder();
  await timeStart(dataDir);
  const times: number[] = [];
  for (const _ of range(sized(REPEATS))) times.push(await timeStart(dataDir));
  const measured = spread(times);
  return {
    title,
    rows: [{ Starts: times.length, ms: measured }],
    targets: [{ what: 'A second npm start, ms', measured, atMost: 2000 }],
  };
};

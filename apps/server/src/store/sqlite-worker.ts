// Does one slow job on a database, in a thread of its own so that no move waits for it.
import { parentPort, workerData } from 'node:worker_threads';
import { copyFile, findDamage } from './sqlite-reader.ts';
import type { Job, Report } from './upkeep.ts';

const { file, copyTo }: Job = workerData;
const startedAt = performance.now();
const damage = findDamage(file);
if (copyTo && !damage) copyFile(file, copyTo);
const report: Report = { damage, tookMs: performance.now() - startedAt };
parentPort?.postMessage(report);
